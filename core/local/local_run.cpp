#include "core/local/local_run.h"

#include <numeric>
#include <set>

namespace queenscope {

LocalRun::LocalRun(LocalTask task, const Progress& progress) : m_task(std::move(task))
{
    LocalSearch search(m_task);
    m_firstCost = search.board().cost();
    const bool watchesRows = m_task.method == LocalMethod::MinConflicts && size() > maxSize;
    std::set<int> troubled;
    while (true) {
        if (watchesRows)
            troubled.insert(search.attacked().begin(), search.attacked().end());
        const auto move = search.step();
        if (!move)
            break;
        m_moves.push_back(*move);
        if (watchesRows || m_moves.size() % 1024 == 0)
            reportProgress(progress, 0, 0);
    }
    m_troubledRows.assign(troubled.begin(), troubled.end());
    if (!watchesRows) {
        m_troubledRows.resize(size());
        std::iota(m_troubledRows.begin(), m_troubledRows.end(), 1);
    }
    m_ending = search.ending();
    m_board = std::move(search).takeBoard();
    m_made = length();
    goTo(0);
}

void LocalRun::goTo(int moves)
{
    for (; m_made < std::min(moves, length()); ++m_made) {
        if (m_moves[m_made].isTaken)
            m_board.move(m_moves[m_made].to);
    }
    while (m_made > std::max(moves, 0))
        m_board.move(m_moves[--m_made].from);
}

std::optional<LocalMove> LocalRun::lastMove() const
{
    return m_made > 0 ? std::optional(m_moves[m_made - 1]) : std::nullopt;
}

std::optional<LocalMove> LocalRun::nextMove() const
{
    return isOver() ? std::nullopt : std::optional(m_moves[m_made]);
}

std::vector<Square> LocalRun::attackedQueens() const
{
    std::vector<Square> queens;
    for (const int row : m_troubledRows) {
        if (m_board.attacksOn(m_board.queen(row)) > 0)
            queens.push_back(m_board.queen(row));
    }
    return queens;
}

std::optional<int> LocalRun::costOf(Square square) const
{
    const Square queen = m_board.queen(square.row);
    if (square == queen || isGiven(queen) || isBlocked(square))
        return std::nullopt;
    return m_board.costAfterMoving(square);
}

std::optional<LocalRun::Best> LocalRun::best() const
{
    if (m_task.method == LocalMethod::MinConflicts) {
        const auto next = nextMove();
        return next ? std::optional(Best{next->cost, next->to.row}) : std::nullopt;
    }
    std::optional<Best> least;
    for (int row = 1; row <= size() && m_board.cost() > 0; ++row) {
        for (int column = 1; column <= size(); ++column) {
            if (const auto cost = costOf({row, column}); cost && (!least || *cost < least->cost))
                least = Best{*cost, std::nullopt};
        }
    }
    return least;
}

} // namespace queenscope
