#pragma once

#include "app/model/player.h"
#include "app/model/watch_view.h"

namespace queenscope {

/// Holds the Watch page's view, and keeps it in step with the player.
class WatchModel : public QObject {
    Q_OBJECT

public:
    explicit WatchModel(Player& player);

    [[nodiscard]] const WatchView& view() const { return m_view; }
    void setView(const WatchView& view);

    template <typename Change>
    void update(Change change)
    {
        WatchView view = m_view;
        change(view);
        setView(view);
    }

    /// The player's snapshot, as far as it may be shown.
    [[nodiscard]] const Snapshot& snapshot() const
    {
        return m_view.noSpoilers ? m_unspoilt : m_player.snapshot();
    }
    /// What may be shown of the search's size: nothing, without spoilers.
    [[nodiscard]] SearchSize shownSize() const;

    void setSpeed(int speed);
    /// Moves the preview of a solution on by one more transform.
    void turnPreview(Transform transform);
    void toggleNode(const NodeKey& key);

signals:
    void changed();
    void previewTurned(queenscope::Transform from, queenscope::Transform by);

private:
    Player& m_player;
    WatchView m_view;
    Snapshot m_unspoilt;
};

} // namespace queenscope
