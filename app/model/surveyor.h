#pragma once

#include "app/model/player.h"
#include "core/outline/timeline.h"
#include "core/outline/tree.h"

namespace queenscope {

/// Works out the tree, the timeline and glimpses of other steps from the player's totals. Each answer comes
/// at once, from what is known. What it lacks is counted in the background, and then a signal says to ask
/// again.
class Surveyor : public QObject {
    Q_OBJECT

public:
    explicit Surveyor(Player& player);

    Tree tree(const Unfolding& unfolding);
    Timeline timeline(const TimelineRequest& request);
    std::optional<Snapshot> glimpse(Count step);

signals:
    void treeRefined();
    void timelineRefined();
    void glimpseRefined();

private:
    template <typename Outline>
    auto outline(Job& job, void (Surveyor::*refined)(), Outline ask);

    Player& m_player;
    Job m_treeJob;
    Job m_timelineJob;
    Job m_glimpseJob;
};

} // namespace queenscope
