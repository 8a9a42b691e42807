#pragma once

#include "core/search/path.h"

namespace queenscope {

// A conflict set is the rows of the queens who are to blame for a call's having found nothing. A reject
// blames its earliest attacker, givens first.

/// That of a call below which there is a solution.
inline constexpr Mask everyQueen = ~Mask{0};

/// For these squares of the row that the node at `depth` fills.
Mask blameForRejects(const Path& path, int depth, Mask squares);

/// What the call below a child of the node at `depth` returns. It is found by searching there again, as far
/// as the first solution. Results that took long are kept, so for a child that has been searched it is quick.
Mask blameBelow(const Path& path, int depth, Square child);

} // namespace queenscope
