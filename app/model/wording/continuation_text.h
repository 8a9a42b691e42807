#pragma once

#include "app/model/wording/narrator.h"

// Backtracking in continuation-passing style. Its events are the same: a backtrack is a call of a
// continuation.
namespace queenscope {

Code continuationCode(const Search& search);
/// From the outermost continuation, which ends the search, to the call that is running.
std::vector<CallText> continuationChain(const Snapshot& snapshot);

} // namespace queenscope
