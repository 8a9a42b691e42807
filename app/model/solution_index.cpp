#include "app/model/solution_index.h"

#include "app/model/survey.h"
#include "core/browse/index.h"

namespace queenscope {

SolutionIndex::SolutionIndex()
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
    return survey(
        m_totals, m_job, 2 * instantEffort,
        [start = *m_start, first, wanted](TotalsTable& table, Allowance& allowance) {
            return solutionsFrom(start, first, wanted, table, allowance);
        },
        [this] { emit changed(); });
}

std::vector<std::optional<Count>> SolutionIndex::numbers(const std::vector<Board>& solutions)
{
    if (!m_start)
        return std::vector<std::optional<Count>>(solutions.size());
    return survey(
        m_totals, m_job, instantEffort,
        [start = *m_start, solutions](TotalsTable& table, Allowance& allowance) {
            std::vector<std::optional<Count>> numbers;
            numbers.reserve(solutions.size());
            for (const Board& solution : solutions)
                numbers.push_back(isIndexed(start, solution, table)
                                      ? numberOf(start, solution, table, allowance)
                                      : std::nullopt);
            return numbers;
        },
        [this] { emit changed(); });
}

} // namespace queenscope
