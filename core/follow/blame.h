#pragma once

#include "core/follow/recording.h"

// Which answer of a helper, such as `safe(1, 1)`, lay behind a move. Where that is in doubt, there is none.

namespace queenscope {

/// The one by which a call's board was taken to be safe: just before the call, or first thing in it.
std::optional<Decision> decisionToGoOn(const Recording& recording, int call);

/// The one by which a call passed a square over, or returned before trying any.
std::optional<Decision> decisionAgainst(const Recording& recording, int call, Square square);

} // namespace queenscope
