#pragma once

#include "core/count/rows.h"
#include "core/count/solutions.h"

#include <optional>

namespace queenscope {

/// Boards up to this size fit the 32-bit lanes of the vector kernels.
inline constexpr int maxVectorSize = 32;

/// Counts every node of the row-by-row search of `rows`, on the calling thread. Gives up, and returns
/// nothing, soon after `limit` nodes.
std::optional<Profile> countProfile(const Rows& rows, Count limit);

bool suitsKernel(const Rows& rows, bool listing);

/// Adds the number of solutions to `found`, and gives each to the sink if there is one. False if the budget
/// ran out.
bool runKernel(const Rows& rows, const Columns& standing, NodeBudget& budget, const SolutionSink* sink,
               Count& found);

/// A search that gives a board up as soon as an empty line has no open square.
enum class LookAhead : std::uint8_t {
    NextRow,
    /// A tie goes to the first.
    TightestRow,
    /// It watches the columns too, and a tie goes to a row.
    TightestLine
};

/// The diagonals of a larger board do not fit a lane.
inline constexpr int maxLookAheadSize = 17;

struct LookAheadCount {
    Profile profile{1};
    Count fails = 0;
};

/// Counts every node of such a search, on the calling thread. There must be a row left. Gives up, and returns
/// nothing, soon after `limit` nodes.
std::optional<LookAheadCount> countLookAhead(const Problem& problem, const Collisions& standing,
                                             LookAhead kind, Count limit);

} // namespace queenscope
