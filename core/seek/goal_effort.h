#pragma once

#include "core/seek/seeker.h"

namespace queenscope {

/// Guesses the effort of seeking a goal other than a step from the start of a cursor's search, or a return
/// from its call. That takes some tenths of a second, and is good for the order of magnitude.
double guessEffortTo(const Goal& goal, const Cursor& from);

} // namespace queenscope
