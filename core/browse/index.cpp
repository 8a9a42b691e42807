#include "core/browse/index.h"

#include "core/base/fork_join.h"
#include "core/seek/seeker.h"

namespace queenscope {

std::vector<Board> solutionsFrom(const Cursor& start, Count first, int count, TotalsTable& table,
                                 EffortBudget& budget)
{
    std::vector<Board> boards;
    Cursor cursor = start;
    while (std::ssize(boards) < count) {
        Seeker seeker(cursor, Goal::solution(first + boards.size()), table);
        const SeekStatus status = seeker.advance(budget);
        table = seeker.table();
        if (status != SeekStatus::Arrived)
            break;
        cursor = seeker.cursor();
        boards.push_back(cursor.board());
    }
    return boards;
}

std::optional<Count> numberOf(const Cursor& start, const Board& solution, TotalsTable& table,
                              EffortBudget& budget)
{
    const auto goal = Goal::finding(solution, start.path());
    if (!goal)
        return std::nullopt;
    Seeker seeker(start, *goal, table);
    const SeekStatus status = seeker.advance(budget);
    table = seeker.table();
    return status == SeekStatus::Arrived ? std::optional(seeker.cursor().seen().solutions) : std::nullopt;
}

bool isIndexed(const Cursor& start, const Board& solution, const TotalsTable& table)
{
    Path path = start.path();
    TotalsTable known = table;
    for (const Square queen : solution.queens()) {
        if (known.isComplete() || seemsWithin(path, 20 * pieceEffort))
            return true;
        if (path.problem().isGiven(queen))
            continue;
        if (!path.node().accepts(queen))
            return false;
        const auto index = static_cast<std::size_t>(path.childrenUpTo(path.depth(), queen)) - 1;
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            if (!known.child(earlier).isComplete() &&
                !seemsWithin(path.child(path.children(path.depth())[earlier]), 20 * pieceEffort))
                return false;
        }
        known = known.child(index);
        path.push(queen);
    }
    return true;
}

std::vector<std::vector<Columns>> SolutionStream::next()
{
    std::vector<Path> pieces;
    while (pieces.size() < m_pieces) {
        if (const auto square = m_cursor.nextChild()) {
            if (Path child = m_cursor.path().child(*square); seemsWithin(child, pieceEffort)) {
                pieces.push_back(std::move(child));
                m_cursor.skipChild(*square, {});
                continue;
            }
        }
        if (!m_cursor.forward())
            break;
        if (m_cursor.kind() == EventKind::Solution)
            pieces.push_back(m_cursor.path());
    }
    m_pieces = std::min(2 * m_pieces, 32 * static_cast<std::size_t>(workerCount()));

    std::vector<std::vector<Columns>> runs(pieces.size());
    forkJoin(pieces.size(), [&](std::size_t i) { collectSolutions(pieces[i], runs[i]); });
    return runs;
}

} // namespace queenscope
