#include "app/pages/watch/tree_model.h"

namespace queenscope {

TreeModel::TreeModel(Scheduler& scheduler, Player& player, const WatchModel& model)
    : m_player(player), m_model(model), m_job(scheduler)
{
    connect(&player, &Player::searchChanged, this, [this] { m_job.cancel(); });
    connect(&model, &WatchModel::moved, this, &TreeModel::refresh);
    connect(&model, &WatchModel::viewChanged, this, [this] {
        if (unfolding() != m_unfolding)
            refresh();
    });
}

TreeStyle TreeModel::style() const
{
    return canShow(m_model.view().treeStyle, m_model.snapshot().seen) ? m_model.view().treeStyle
                                                                      : TreeStyle::Path;
}

void TreeModel::setActive(bool active)
{
    if (std::exchange(m_active, active) != active)
        refresh();
}

Unfolding TreeModel::unfolding() const
{
    const std::vector<Call>& calls = m_model.snapshot().calls;
    return {style() != TreeStyle::Path, m_model.view().openedNodes, calls.empty() || calls.back().left >= 0};
}

void TreeModel::refresh()
{
    if (!m_active)
        return;
    m_unfolding = unfolding();
    const auto outline = [cursor = m_player.cursor(), wanted = m_unfolding](TotalsTable& table,
                                                                            EffortBudget& budget) {
        return cursor ? outlineTree(*cursor, wanted, table, budget) : Tree();
    };
    m_tree = m_player.totals().answer(m_job, instantEffort / 2, outline, [this] { refresh(); });
    emit changed();
}

} // namespace queenscope
