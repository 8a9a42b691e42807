#pragma once

#include "app/base/code/program.h"

namespace queenscope {

// What a program's variables hold at a snapshot of its search, written as its language prints them.

/// `solve(row=2)`, `col = 1` and what is still to try, for each call from the outermost.
std::vector<CallText> callsOf(const Program& program, const Snapshot& snapshot);
/// `queens = [0, 2]`
QString queensOf(const Snapshot& snapshot);
/// `safe(2, 1) is False`, at a test or while the search unwinds. Otherwise empty.
QString outcomeOf(const Program& program, const Snapshot& snapshot);

} // namespace queenscope
