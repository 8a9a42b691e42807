#include "core/base/fork_join.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_reduce.h>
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

Count forkSum(std::size_t count, const std::function<Count(std::size_t)>& task)
{
    Edge fork;
    Edge join;
    fork.release();
    const Count total = tbb::parallel_reduce(
        tbb::blocked_range<std::size_t>(0, count), Count{0},
        [&](const tbb::blocked_range<std::size_t>& range, Count sum) {
            fork.acquire();
            for (std::size_t index = range.begin(); index < range.end(); ++index)
                sum += task(index);
            join.release();
            return sum;
        },
        std::plus<>(), tbb::simple_partitioner());
    join.acquire();
    return total;
}

void withThreads(int threads, const std::function<void()>& work)
{
    // By default, oneTBB starts no more threads than there are cores.
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                    static_cast<std::size_t>(std::max(threads, workerCount())));
    tbb::task_arena(threads).execute(work);
}

void isolated(const std::function<void()>& work)
{
    tbb::this_task_arena::isolate(work);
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
