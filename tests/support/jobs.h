#pragma once

#include "app/base/jobs/job.h"

#include <QTest>

#include <atomic>
#include <condition_variable>

namespace queenscope::test {

inline void waitUntilStopped(const JobControl& control)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, control.stop(), [] { return false; });
}

/// A job that runs until it is told to stop, and counts how often it is started.
struct EndlessJob {
    std::shared_ptr<std::atomic<int>> starts = std::make_shared<std::atomic<int>>(0);
    int results = 0;
    Job job;

    EndlessJob(Scheduler& scheduler, const JobSpec& spec) : job(scheduler)
    {
        const auto work = [count = starts](const JobControl& control) {
            ++*count;
            waitUntilStopped(control);
            return true;
        };
        job.start<bool>(spec, work, [this](bool) { ++results; });
    }

    [[nodiscard]] bool comesToStart(int times = 1) const
    {
        return QTest::qWaitFor([&] { return *starts == times; }, 60'000);
    }
};

} // namespace queenscope::test
