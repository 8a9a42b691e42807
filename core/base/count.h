#pragma once

#include <cstdint>
#include <limits>

namespace queenscope {

/// A number of steps, nodes or solutions.
using Count = std::uint64_t;

/// Stands for every number too large for a Count.
inline constexpr Count tooMany = std::numeric_limits<Count>::max();

constexpr Count saturatingSum(Count a, Count b)
{
    return a > tooMany - b ? tooMany : a + b;
}

} // namespace queenscope
