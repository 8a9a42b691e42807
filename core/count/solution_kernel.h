#pragma once

#include "core/count/profile_kernel.h"
#include "core/count/solutions.h"

namespace queenscope {

bool suitsKernel(const Rows& rows, bool listing);

/// Adds the number of solutions to `found`, and gives each to the sink if there is one. False if the leash
/// ran out.
bool runKernel(const Rows& rows, const Columns& standing, Leash& leash, const SolutionSink* sink,
               Count& found);

} // namespace queenscope
