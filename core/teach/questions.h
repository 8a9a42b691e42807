#pragma once

#include "core/base/random.h"
#include "core/teach/worksheet.h"

namespace queenscope {

/// Draws an exercise at random. `solutions` are all of the problem's, and there is one at least.
Question drawQuestion(Task task, const Problem& problem, const std::vector<Board>& solutions, Random& random);

} // namespace queenscope
