#include "tests/bench/measure.h"
#include "tests/support/monkey.h"

#include <cstdint>
#include <iostream>

namespace queenscope::bench {

void benchMonkey()
{
    const int asked = qEnvironmentVariableIntValue("MONKEY_ACTIONS");
    const int count = asked > 0 ? asked : 10'000;
    const test::WarningLog log;
    test::Monkey monkey(static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED")));
    std::vector<double> times;
    std::vector<double> memory;
    int faults = 0;
    for (int i = 0; i < count; ++i) {
        QString what;
        times.push_back(1000 * secondsOf([&] { what = monkey.act(); }));
        const QString fault = monkey.disagreement() + test::WarningLog::take();
        faults += fault.isEmpty() ? 0 : 1;
        if (!fault.isEmpty() || times.back() > 100)
            std::cout << "  action " << i << ", " << what.toStdString() << ": " << qRound(times.back())
                      << " ms " << fault.toStdString() << std::endl;
        if (i % 50 == 0)
            memory.push_back(residentMegabytes());
    }
    // The first half fills the caches.
    const auto quarter = std::ssize(memory) / 4;
    const double third = median({memory.end() - 2 * quarter, memory.end() - quarter});
    const double fourth = median({memory.end() - quarter, memory.end()});
    atMost(QString("wrong panels and warnings in %1 actions").arg(count), faults, 0, "");
    atMost("an action and all that follows it, median", median(times), 100, "ms");
    atMost("an action and all that follows it, 99.9th percentile", percentile(times, 0.999), 100, "ms");
    atMost("an action and all that follows it, slowest", percentile(times, 1), 100, "ms");
    atMost(QString("memory in the last quarter, above the third's %1 MB").arg(qRound(third)), fourth - third,
           10, "MB");
}

} // namespace queenscope::bench
