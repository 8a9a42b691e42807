#include "app/model/surveyor.h"

#include "app/model/survey.h"

namespace queenscope {

Surveyor::Surveyor(Player& player) : m_player(player)
{
    connect(&player, &Player::searchChanged, this, [this] {
        for (Job* job : {&m_treeJob, &m_timelineJob, &m_glimpseJob})
            job->cancel();
    });
}

template <typename Outline>
auto Surveyor::outline(Job& job, void (Surveyor::*refined)(), Outline ask)
{
    return survey(m_player.totals(), job, instantEffort / 2, ask, [this, refined] { (this->*refined)(); });
}

Tree Surveyor::tree(const Unfolding& unfolding)
{
    const auto& cursor = m_player.cursor();
    if (!cursor)
        return {};
    return outline(m_treeJob, &Surveyor::treeRefined,
                   [cursor = *cursor, unfolding](TotalsTable& table, Allowance& allowance) {
                       return outlineTree(cursor, unfolding, table, allowance);
                   });
}

Timeline Surveyor::timeline(const TimelineRequest& request)
{
    if (!m_player.cursor())
        return {request.window, 0, {}, {}, {}};
    return outline(m_timelineJob, &Surveyor::timelineRefined,
                   [search = m_player.search(), request](TotalsTable& table, Allowance& allowance) {
                       return outlineTimeline(search, request, table, allowance);
                   });
}

std::optional<Snapshot> Surveyor::glimpse(Count step)
{
    if (!m_player.cursor())
        return std::nullopt;
    return outline(m_glimpseJob, &Surveyor::glimpseRefined,
                   [search = m_player.search(), step](TotalsTable& table, Allowance& allowance) {
                       Seeker seeker(Cursor(search), Goal::step(step), table);
                       const bool arrived = seeker.advance(allowance) == SeekStatus::Arrived;
                       table = seeker.table();
                       return arrived ? std::optional(snapshotOf(seeker.cursor())) : std::nullopt;
                   });
}

} // namespace queenscope
