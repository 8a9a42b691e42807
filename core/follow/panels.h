#pragma once

#include "core/follow/review.h"
#include "core/outline/timeline.h"
#include "core/outline/tree.h"
#include "core/search/snapshot.h"

#include <set>

// A step of a recording, as the values that our own searches give their panels.

namespace queenscope {

/// Queens that are off the board are left out. Attacks and solutions are worked out here, and never taken on
/// trust.
Snapshot snapshotOf(const Recording& recording, const RunSurvey& survey, int step);

struct RecordedTree {
    Tree tree;
    /// The call of each node.
    std::vector<int> calls;
};

/// The present path, and the calls that have finished beside it.
RecordedTree treeOf(const Recording& recording, const RunSurvey& survey, int step);

/// Spans shorter than the window's length over `resolution` are left out.
Timeline timelineOf(const Recording& recording, const RunSurvey& survey, StepRange window, int resolution);

/// The steps by which one of these lines has just run, in order.
std::vector<int> stepsAtLines(const Recording& recording, const std::set<int>& lines);

} // namespace queenscope
