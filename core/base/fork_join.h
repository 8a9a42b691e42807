#pragma once

#include "core/base/count.h"

#include <cstddef>
#include <functional>

// The one place where work is spread over the cores.
namespace queenscope {

/// Calls `task` with 0 to `count` − 1, on any threads, and returns when all are done. It may be nested.
void forkJoin(std::size_t count, const std::function<void(std::size_t)>& task);

/// The same, with the results summed by a reducer.
Count forkSum(std::size_t count, const std::function<Count(std::size_t)>& task);

/// Runs `work`, whose tasks get this many threads, the calling one included.
void withThreads(int threads, const std::function<void()>& work);

/// Runs `work`, which takes on no tasks but its own while it waits for them.
void isolated(const std::function<void()>& work);

/// Runs `work`, whose tasks get only the cores that no other work wants.
void atLowPriority(const std::function<void()>& work);

int workerCount();

} // namespace queenscope
