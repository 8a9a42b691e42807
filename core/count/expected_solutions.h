#pragma once

#include "core/count/rows.h"

namespace queenscope {

/// About how many solutions there are, by belief propagation and the Bethe formula, in milliseconds. Unlike
/// probes, it tells a huge tree with a few solutions from one with none.
double expectedSolutions(const Rows& rows);

/// Rare solutions come in clusters, so a large tree that should have fewer than this usually has none.
inline constexpr double solutionCluster = 150;

} // namespace queenscope
