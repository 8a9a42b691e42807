#pragma once

#include "core/count/kernels/profile_kernel.h"
#include "core/count/solutions.h"

namespace queenscope {

bool suitsKernel(const Rows& rows, bool listing);

/// Adds the number of solutions to `found`, and gives each to the sink if there is one. False if the budget
/// ran out.
bool runKernel(const Rows& rows, const Columns& standing, NodeBudget& budget, const SolutionSink* sink,
               Count& found);

} // namespace queenscope
