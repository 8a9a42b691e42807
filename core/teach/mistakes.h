#pragma once

#include "core/notation/board_list.h"
#include "core/teach/board_key.h"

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

/// The mistakes whose output is just these boards, in any order, or begins with this one board. With
/// `eitherWay`, the program may also have filled columns instead of rows.
std::set<Mistake> diagnose(const BoardList& boards, std::span<const BoardKey> solutions, bool eitherWay);

} // namespace queenscope
