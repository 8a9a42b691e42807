#include "core/count/counter.h"

#include "core/base/fork_join.h"

#include <atomic>
#include <map>
#include <mutex>

namespace queenscope {

CountState runCount(const CountPlan& plan, int threads, CountState from, const std::stop_token& stop,
                    const CountObserver& observe)
{
    // Tasks are handed out in order and join the sum in order, so that the state is one number and a sum.
    std::atomic<std::size_t> next = from.tasksDone;
    std::map<std::size_t, ClassCounts> early;
    std::mutex mutex;
    const auto work = [&](std::size_t worker) {
        for (std::size_t task = next++; task < plan.tasks().size(); task = next++) {
            const auto start = std::chrono::steady_clock::now();
            ClassCounts counts;
            isolated([&] { counts = plan.run(plan.tasks()[task], stop); });
            if (stop.stop_requested())
                return;
            const auto end = std::chrono::steady_clock::now();
            const std::scoped_lock lock(mutex);
            early[task] = counts;
            for (auto first = early.begin(); first != early.end() && first->first == from.tasksDone;
                 first = early.erase(first)) {
                from.sum += first->second;
                ++from.tasksDone;
            }
            if (observe)
                observe(from, {task, static_cast<int>(worker), start, end});
        }
    };
    withThreads(threads, [&] { forkJoin(static_cast<std::size_t>(threads), work); });
    return from;
}

} // namespace queenscope
