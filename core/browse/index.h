#pragma once

#include "core/browse/filter.h"
#include "core/seek/count_table.h"

// Solutions by number, and numbers by solution. `start` is a browsing cursor and `table` its index, which
// these add to. Each gives what it could reach within the budget.
namespace queenscope {

/// Up to `count` solutions from number `first` on. Numbers start at 1.
std::vector<Board> solutionsFrom(const Cursor& start, Count first, int count, TotalsTable& table,
                                 EffortBudget& budget);

/// Nothing, too, if the board is not among the solutions.
std::optional<Count> numberOf(const Cursor& start, const Board& solution, TotalsTable& table,
                              EffortBudget& budget);

/// Whether the index has come so far that a solution's number takes little counting.
bool isIndexed(const Cursor& start, const Board& solution, const TotalsTable& table);

/// Lists the solutions that follow a browsing cursor, in order and in constant memory, a batch at a time on
/// all cores. The first batches are small, so that the first solutions come at once.
class SolutionStream {
public:
    explicit SolutionStream(Cursor after) : m_cursor(std::move(after)) {}

    /// The next solutions, in runs, any of which may be empty. No runs at all means the end.
    std::vector<std::vector<Columns>> next();

private:
    Cursor m_cursor;
    std::size_t m_pieces = 1;
};

} // namespace queenscope
