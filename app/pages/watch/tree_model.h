#pragma once

#include "app/pages/watch/watch_model.h"

namespace queenscope {

/// Keeps the outline of the search tree up to date, while it is active. What it lacks is counted meanwhile.
class TreeModel : public QObject {
    Q_OBJECT

public:
    TreeModel(Scheduler& scheduler, Player& player, const WatchModel& model);

    [[nodiscard]] const Tree& tree() const { return m_tree; }
    /// The view's style, unless the search has grown too large for it.
    [[nodiscard]] TreeStyle style() const;
    void setActive(bool active);

signals:
    void changed();

private:
    [[nodiscard]] Unfolding unfolding() const;
    void refresh();

    Player& m_player;
    const WatchModel& m_model;
    Unfolding m_unfolding;
    Tree m_tree;
    bool m_active = false;
    Job m_job;
};

} // namespace queenscope
