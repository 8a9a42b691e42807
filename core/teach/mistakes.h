#pragma once

#include "core/notation/board_list.h"

#include <set>
#include <string_view>

// The classic mistakes in a row-by-row search, told from what it prints.
namespace queenscope {

enum class Mistake : std::uint8_t {
    NoDiagonalTest,
    OneDiagonal,
    NoColumnTest,
    AdjacentRowsOnly,
    SkipsFirstRow,
    SkipsPreviousRow,
    WrappedDiagonals,
    FirstSolutionOnly,
    BoardNotCopied,
    MiddleColumnTwice,
    MiddleColumnDropped,
    UndoClearsSharedMarks,
    ResultsNotReset,
    StopsOneRowEarly,
    NeverBacktracks,
    StoppedEarly,
    FindsNothing,
};

std::string_view name(Mistake mistake);

/// Whole lists of solutions are compared up to this size.
inline constexpr int maxExpectedSize = 14;

/// A board with one queen per row, up to `maxExpectedSize`, in four bits a row. Keys sort in dictionary
/// order.
using BoardKey = std::uint64_t;
std::optional<BoardKey> keyOf(const Board& board);
Board boardOf(BoardKey key, int size);
/// In order.
std::vector<BoardKey> solutionKeys(int size);

/// The mistakes whose output is just these boards, in any order, or begins with this one board. With
/// `eitherWay`, the program may also have filled columns instead of rows.
std::set<Mistake> diagnose(const BoardList& boards, std::span<const BoardKey> solutions, bool eitherWay);

} // namespace queenscope
