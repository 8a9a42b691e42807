#pragma once

#include "app/model/player.h"
#include "app/model/watch_view.h"
#include "core/teach/prediction.h"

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
        return m_view.hidesSpoilers() ? m_unspoilt : m_player.snapshot();
    }
    /// What may be shown of the search's size: nothing, without spoilers.
    [[nodiscard]] SearchSize shownSize() const;

    [[nodiscard]] bool showsContinuations() const
    {
        return m_view.continuations && m_player.search().strategy == Strategy::Backtracking;
    }

    void setSpeed(int speed);
    /// Moves the preview of a solution on by one more transform.
    void turnPreview(Transform transform);
    void toggleNode(const NodeKey& key);

    /// While the class is asked: a right answer makes the move, and `reveal` makes it unanswered.
    void answer(Square square);
    void reveal();
    /// Of the last answer, until the player moves again.
    [[nodiscard]] const std::optional<Judgement>& judgement() const { return m_judgement; }

signals:
    void changed();
    void previewTurned(queenscope::Transform from, queenscope::Transform by);

private:
    Player& m_player;
    WatchView m_view;
    Snapshot m_unspoilt;
    std::optional<Judgement> m_judgement;
};

} // namespace queenscope
