#include "core/count/fork_join.h"

#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#ifdef QUEENSCOPE_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace queenscope {
namespace {

/// The packaged oneTBB is not instrumented, so ThreadSanitizer cannot see that a task starts after the fork
/// and ends before the join. An Edge tells it. This file itself is built without instrumentation.
struct Edge {
#ifdef QUEENSCOPE_THREAD_SANITIZER
    void release() { __tsan_release(this); }
    void acquire() { __tsan_acquire(this); }
#else
    void release() {}
    void acquire() {}
#endif
};

} // namespace

void forkJoin(std::size_t count, const std::function<void(std::size_t)>& task)
{
    Edge fork;
    Edge join;
    fork.release();
    tbb::parallel_for(
        std::size_t{0}, count,
        [&](std::size_t index) {
            fork.acquire();
            task(index);
            join.release();
        },
        tbb::simple_partitioner());
    join.acquire();
}

void atLowPriority(const std::function<void()>& work)
{
    tbb::task_arena(tbb::task_arena::automatic, 1, tbb::task_arena::priority::low).execute(work);
}

int workerCount()
{
    return tbb::this_task_arena::max_concurrency();
}

} // namespace queenscope
