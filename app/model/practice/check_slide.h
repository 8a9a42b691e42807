#pragma once

#include "app/model/practice/marks.h"
#include "app/model/practice/practice_view.h"

// A slide of one student's marking.
namespace queenscope {

/// Has the boards alone, written afresh, since any line of the student's own may hold a name. Of too many, it
/// has the chosen one.
CheckView slideOf(const Submission& submission, bool faultsOnly, int chosen);

/// What a slide has marked, and how.
std::pair<std::vector<Source>, Assignment> classOf(const CheckView& view);

} // namespace queenscope
