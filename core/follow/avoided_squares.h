#pragma once

#include "core/board/board.h"

#include <set>

namespace queenscope {

/// The squares that a search passed over while they were safe, and never tried at any time. A puzzle may
/// block them, so losing solutions there need be no mistake. There are none if a loop's bounds would explain
/// them, unless they are few and the program speaks of blocking.
std::vector<Square> squaresThatMayBeBlocked(const std::set<Square>& passedOver, const std::set<Square>& tried,
                                            int size, Axis fills, bool speaksOfBlocking);

} // namespace queenscope
