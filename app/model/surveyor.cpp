#include "app/model/surveyor.h"

namespace queenscope {

Surveyor::Surveyor(Player& player) : m_player(player)
{
    connect(&player, &Player::searchChanged, this, [this] {
        for (Job* job : {&m_treeJob, &m_timelineJob, &m_glimpseJob})
            job->cancel();
    });
}

template <typename Outline>
auto Surveyor::survey(Job& job, void (Surveyor::*refined)(), Outline outline)
{
    TotalsTable table = m_player.totals().table();
    Allowance allowance(instantEffort / 2);
    auto answer = outline(table, allowance);
    m_player.totals().offer(table);
    // The question changes with every frame of a running search, so a job does one slice and is asked afresh.
    if (allowance.isUsedUp() && !job.isRunning()) {
        job.start([this, table, outline, refined](Job::Link& link) mutable {
            Allowance slice(Seeker::sliceEffort(), link.stop());
            outline(table, slice);
            link.finish([this, table, refined] {
                m_player.totals().offer(table);
                (this->*refined)();
            });
        });
    }
    return answer;
}

Tree Surveyor::tree(const Unfolding& unfolding)
{
    const auto& cursor = m_player.cursor();
    if (!cursor)
        return {};
    return survey(m_treeJob, &Surveyor::treeRefined,
                  [cursor = *cursor, unfolding](TotalsTable& table, Allowance& allowance) {
                      return outlineTree(cursor, unfolding, table, allowance);
                  });
}

Timeline Surveyor::timeline(const TimelineRequest& request)
{
    if (!m_player.cursor())
        return {request.window, 0, {}, {}, {}};
    return survey(m_timelineJob, &Surveyor::timelineRefined,
                  [search = m_player.search(), request](TotalsTable& table, Allowance& allowance) {
                      return outlineTimeline(search, request, table, allowance);
                  });
}

std::optional<Snapshot> Surveyor::glimpse(Count step)
{
    if (!m_player.cursor())
        return std::nullopt;
    return survey(m_glimpseJob, &Surveyor::glimpseRefined,
                  [search = m_player.search(), step](TotalsTable& table, Allowance& allowance) {
                      Seeker seeker(Cursor(search), Goal::step(step), table);
                      const bool arrived = seeker.advance(allowance) == SeekStatus::Arrived;
                      table = seeker.table();
                      return arrived ? std::optional(snapshotOf(seeker.cursor())) : std::nullopt;
                  });
}

} // namespace queenscope
