#include "app/base/player/solution_index.h"

#include "core/browse/index.h"

namespace queenscope {

SolutionIndex::SolutionIndex(Scheduler& scheduler) : m_totals(scheduler), m_job(scheduler)
{
    connect(&m_totals, &TotalsKeeper::changed, this, &SolutionIndex::changed);
}

void SolutionIndex::open(const Problem& problem, Filter filter)
{
    if (m_start && m_start->search().problem == problem && m_filter == filter)
        return;
    close();
    m_filter = filter;
    if (problem.isSound())
        m_start = browsingCursor(problem, filter);
    m_totals.reset(m_start);
}

void SolutionIndex::close()
{
    m_job.cancel();
    m_start.reset();
    m_listed.clear();
    m_totals.reset(m_start);
}

void SolutionIndex::closeUnless(const Problem& problem)
{
    if (m_start && m_start->search().problem != problem)
        close();
}

bool SolutionIndex::holds(const Board& solution) const
{
    return m_start && m_start->search().problem.admits(solution) &&
           m_filter.admits(Columns(solution.queens()), solution.size(), m_start->path().group());
}

std::vector<Board> SolutionIndex::boards(Count first, int count)
{
    if (!m_start || first > found())
        return {};
    const auto wanted = static_cast<int>(std::min(static_cast<Count>(count), found() - first + 1));
    if (first < m_firstListed || first - m_firstListed > m_listed.size()) {
        m_listed.clear();
        m_firstListed = first;
    }
    if (const auto skipped = static_cast<int>(first - m_firstListed);
        skipped + wanted <= std::ssize(m_listed))
        return {m_listed.begin() + skipped, m_listed.begin() + skipped + wanted};
    m_listed.erase(m_listed.begin(), m_listed.begin() + static_cast<int>(first - m_firstListed));
    m_firstListed = first;
    const auto listed = static_cast<int>(m_listed.size());
    const std::vector<Board> more = m_totals.answer(
        m_job, 2 * instantEffort,
        [start = *m_start, from = first + m_listed.size(), rest = wanted - listed](TotalsTable& table,
                                                                                   EffortBudget& budget) {
            return solutionsFrom(start, from, rest, table, budget);
        },
        [this] { emit changed(); });
    m_listed.insert(m_listed.end(), more.begin(), more.end());
    return m_listed;
}

std::vector<std::optional<Count>> SolutionIndex::numbers(const std::vector<Board>& solutions)
{
    if (!m_start)
        return std::vector<std::optional<Count>>(solutions.size());
    return m_totals.answer(
        m_job, instantEffort,
        [start = *m_start, solutions](TotalsTable& table, EffortBudget& budget) {
            return mapped(solutions, [&](const Board& solution) {
                return isIndexed(start, solution, table) ? numberOf(start, solution, table, budget)
                                                         : std::nullopt;
            });
        },
        [this] { emit changed(); });
}

} // namespace queenscope
