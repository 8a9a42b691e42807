#pragma once

#include "core/count/count_plan.h"

#include <chrono>

namespace queenscope {

/// How far a count has come: its first tasks, and their sum.
struct CountState {
    std::size_t tasksDone = 0;
    ClassCounts sum;

    friend bool operator==(const CountState&, const CountState&) = default;
};

/// Who did a task, and when.
struct TaskReport {
    std::size_t task = 0;
    int worker = 0;
    std::chrono::steady_clock::time_point start;
    std::chrono::steady_clock::time_point end;
};

/// Is called after each task, by one thread at a time.
using CountObserver = std::function<void(const CountState&, const TaskReport&)>;

/// Does the tasks that are left after `from`, on `threads` threads. If it is told to stop, the state that it
/// returns can be resumed from.
CountState runCount(const CountPlan& plan, int threads, CountState from = {},
                    const std::stop_token& stop = {}, const CountObserver& observe = {});

} // namespace queenscope
