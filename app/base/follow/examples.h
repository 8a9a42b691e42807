#pragma once

#include "app/base/code/program.h"
#include "app/base/follow/followed.h"

namespace queenscope {

// The programs in resources/examples. Each comes with its recording, so it is shown without any tool.

enum class FamousBug : std::uint8_t { ForgetsToUndo, OneDiagonal, StopsShort, GivesUp, OffTheEdge, SameRow };
inline constexpr auto allFamousBugs = allUpTo<FamousBug::SameRow>();

constexpr std::string_view name(FamousBug bug)
{
    return pick(bug, "forgets-to-undo", "one-diagonal", "stops-short", "gives-up", "off-the-edge",
                "same-row");
}

enum class Example : std::uint8_t {
    Factorial,
    Fibonacci,
    Memo,
    Subsets,
    Permutations,
    SubsetSum,
    Maze,
    Sudoku,
    Colouring
};
inline constexpr auto allExamples = allUpTo<Example::Colouring>();

constexpr std::string_view name(Example example)
{
    return pick(example, "factorial", "fibonacci", "fibonacci-memo", "subsets", "permutations", "subset-sum",
                "maze", "sudoku", "colouring");
}

QString titleOf(FamousBug bug);
QString titleOf(Example example);

/// In that language, if it is Java or C++, and otherwise in Python.
FollowedPointer followExample(FamousBug bug, CodeLanguage language);
FollowedPointer followExample(Example example, CodeLanguage language);

/// What stands between a recording and the program's output, in a `.trace` file.
inline constexpr QLatin1String outputHeading("OUTPUT\n");

} // namespace queenscope
