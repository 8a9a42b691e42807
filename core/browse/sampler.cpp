#include "core/browse/sampler.h"

namespace queenscope {

Sampler::Sampler(const Problem& problem, Filter filter, std::uint64_t seed)
    : m_size(problem.size()), m_filter(filter), m_group(symmetries(problem)), m_random(seed)
{
    if (filter.canOccur(m_size))
        m_start = PartialBoard::of(problem, problem.givens(), filter.turn().value_or(Transform::Identity));
}

std::optional<Board> Sampler::attempt(const std::stop_token& stop)
{
    if (!m_start)
        return std::nullopt;
    // An unlucky start can cost hours, so it is better to start again. But only a whole search shows that
    // nothing is left, so the budget grows: 1, 2, 1, 4, 1, 2, 1, 8 and so on, in units that suit a plain
    // board.
    ++m_failures;
    NodeBudget budget{.limit = 2000 * (m_failures & (~m_failures + 1)), .stop = stop};
    Board board;
    const bool found = searchAtRandom(*m_start, m_random, budget, [&](const Columns& solution) {
        board = m_filter.unique ? firstOfFamily(solution.toBoard(m_size), m_group) : solution.toBoard(m_size);
        const Columns listed(board.queens());
        return m_filter.admits(listed, m_size, m_group) && m_found.insert(listed).second;
    });
    if (found)
        m_failures = 0;
    else if (budget.allows(0))
        m_start.reset();
    return found ? std::optional(board) : std::nullopt;
}

std::vector<Board> sampleSolutions(const Problem& problem, Filter filter, Count most,
                                   const Progress& progress, std::uint64_t seed)
{
    std::vector<Board> boards;
    for (Sampler sampler(problem, filter, seed); boards.size() < most && !sampler.isExhausted();) {
        reportProgress(progress, boards.size(), most);
        if (const auto board = sampler.attempt())
            boards.push_back(*board);
    }
    return boards;
}

} // namespace queenscope
