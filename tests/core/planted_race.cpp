// A race between two tasks, which ThreadSanitizer must report: the proof that the annotations in forkJoin
// hide nothing real.

#include "core/base/fork_join.h"

#include <atomic>
#include <iostream>

int main()
{
    if (queenscope::workerCount() < 2) {
        std::cout << "One core cannot race.\n";
        return 0;
    }
    int unguarded = 0;
    std::atomic<int> started = 0;
    std::atomic<int> finished = 0;
    const auto meet = [](std::atomic<int>& count) {
        count.fetch_add(1, std::memory_order_relaxed);
        while (count.load(std::memory_order_relaxed) < 2) {
        }
    };
    queenscope::forkJoin(2, [&](std::size_t task) {
        meet(started);
        // One after the other in time, but with nothing that orders them.
        if (task == 0)
            ++unguarded;
        meet(finished);
        if (task == 1)
            ++unguarded;
    });
    std::cout << unguarded << '\n';
}
