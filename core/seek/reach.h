#pragma once

#include "core/base/progress.h"
#include "core/seek/seeker.h"

// Seeking to the end, for work that has a thread to itself. These add what they count to `table`.
namespace queenscope {

/// Nothing if the search ends first, or the goal is too far to number.
std::optional<Cursor> reach(const Cursor& from, const Goal& goal, TotalsTable& table,
                            const Progress& progress);
/// It stops short of the step if the search ends first.
Cursor reachStep(const Cursor& from, Count step, TotalsTable& table, const Progress& progress);

} // namespace queenscope
