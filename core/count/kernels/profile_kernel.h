#pragma once

#include "core/count/rows.h"

#include <optional>

namespace queenscope {

/// Boards up to this size fit the 32-bit lanes of the vector kernels.
inline constexpr int maxVectorSize = 32;

/// Counts every node of the row-by-row search of `rows`, on the calling thread. Gives up, and returns
/// nothing, soon after `limit` nodes.
std::optional<Profile> countProfile(const Rows& rows, Count limit);

} // namespace queenscope
