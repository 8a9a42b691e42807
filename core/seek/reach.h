#pragma once

#include "core/count/progress.h"
#include "core/seek/seeker.h"

// Seeking to the end, for work that has a thread to itself. These add what they count to `table`.
namespace queenscope {

/// Nothing if the search ends first, or the goal is too far to number.
std::optional<Cursor> reach(const Cursor& from, const Goal& goal, TotalsTable& table,
                            const Progress& progress);
/// Throws InputError, which calls the step `what`, if it is past the end.
Cursor reachStep(const Cursor& from, Count step, std::string_view what, TotalsTable& table,
                 const Progress& progress);

} // namespace queenscope
