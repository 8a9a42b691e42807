#pragma once

#include "core/notation/read.h"
#include "core/notation/reading.h"
#include "core/notation/write.h"
#include "core/search/cursor.h"

#include <algorithm>
#include <numeric>

// Slow and obvious ways to the answers that tests expect.
namespace queenscope::test {

inline Search plain(int size, Strategy strategy = Strategy::Backtracking, Order order = Order::Ascending)
{
    return {Problem(size), strategy, order};
}

inline Problem problemWith(int size, const std::vector<std::string>& givens,
                           const std::vector<std::string>& blocked = {})
{
    return readProblem(Problem(size), givens, blocked);
}

inline Board readBoard(std::string_view text)
{
    return readOneBoard(std::u16string(text.begin(), text.end())).boards[0];
}

/// The cursor at every step, from 0.
inline std::vector<Cursor> everyStep(const Search& search)
{
    std::vector<Cursor> steps;
    Cursor cursor(search);
    do {
        steps.push_back(cursor);
    } while (cursor.forward());
    return steps;
}

inline Cursor walkedTo(const Search& search, Count step)
{
    Cursor cursor(search);
    while (cursor.step() < step && cursor.forward()) {
    }
    return cursor;
}

/// Returns false at the end of the search.
inline bool walkToNextSolution(Cursor& cursor)
{
    while (cursor.forward() && cursor.kind() != EventKind::Solution) {
    }
    return cursor.kind() == EventKind::Solution;
}

/// Tries every permutation, so the solutions come in dictionary order. It shares no code with the searches.
inline std::vector<Board> naiveSolutions(const Problem& problem)
{
    std::vector<int> columns(problem.size());
    std::iota(columns.begin(), columns.end(), 1);
    const int* const at = columns.data();
    std::vector<Board> found;
    do {
        int row = 1;
        for (bool peaceful = true; peaceful && row < problem.size(); row += peaceful ? 1 : 0) {
            for (int above = 0; above < row; ++above)
                peaceful = peaceful && std::abs(at[row] - at[above]) != row - above;
        }
        if (row < problem.size())
            std::sort(columns.begin() + row + 1, columns.end(), std::greater()); // no order of the rest helps
        else if (problem.admits(Board::fromColumns(columns)))
            found.push_back(Board::fromColumns(columns));
    } while (std::next_permutation(columns.begin(), columns.end()));
    return found;
}

} // namespace queenscope::test
