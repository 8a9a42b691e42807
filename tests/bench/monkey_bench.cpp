#include "tests/bench/measure.h"
#include "tests/support/monkey.h"

#include <QAbstractEventDispatcher>
#include <QElapsedTimer>

#include <cstdint>
#include <iostream>

namespace queenscope::bench {

namespace {

/// Finds the longest time for which the event loop could not have taken new input.
class StallMeter : public QObject {
public:
    StallMeter()
    {
        connect(QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, this,
                &StallMeter::lap);
    }

    /// In milliseconds.
    double longestDuring(const std::function<void()>& work)
    {
        m_longest = 0;
        m_clock.start();
        work();
        lap();
        return m_longest;
    }

private:
    void lap()
    {
        if (m_clock.isValid())
            m_longest = std::max(m_longest, static_cast<double>(m_clock.nsecsElapsed()) / 1e6);
        m_clock.start();
    }

    QElapsedTimer m_clock;
    double m_longest = 0;
};

} // namespace

void benchMonkey()
{
    const int asked = qEnvironmentVariableIntValue("MONKEY_ACTIONS");
    const int count = asked > 0 ? asked : 10'000;
    const test::WarningLog log;
    test::Monkey monkey(static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED")));
    StallMeter meter;
    std::vector<double> times(count); // filled now, so that it is no part of the growth
    double longestStall = 0;
    std::vector<double> memory;
    int faults = 0;
    for (int i = 0; i < count; ++i) {
        QString what;
        double stall = 0;
        times[i] = 1000 * secondsOf([&] { stall = meter.longestDuring([&] { what = monkey.act(); }); });
        longestStall = std::max(longestStall, stall);
        const QString fault = monkey.disagreement() + test::WarningLog::take();
        faults += fault.isEmpty() ? 0 : 1;
        if (!fault.isEmpty() || stall > 100)
            std::cout << "  action " << i << ", " << what.toStdString() << ": " << qRound(stall) << " ms "
                      << fault.toStdString() << std::endl;
        if (i % 50 == 0)
            memory.push_back(residentMegabytes());
    }
    const auto inQuarter = [&memory, length = std::ssize(memory) / 4](int quarter) {
        return median({memory.begin() + (quarter - 1) * length, memory.begin() + quarter * length});
    };
    atMost(QString("wrong panels and warnings in %1 actions").arg(count), faults, 0, "");
    atMost("an action and all that follows it, median", median(times), 100, "ms");
    atMost("an action and all that follows it, 99.9th percentile", percentile(times, 0.999), 100, "ms");
    std::cout << "the slowest action, with all that follows it, took " << qRound(percentile(times, 1))
              << " ms" << std::endl;
    atMost("the longest stall of the event loop", longestStall, 100, "ms");
    std::cout << "median memory in each quarter, in MB:";
    for (const int quarter : {1, 2, 3, 4})
        std::cout << ' ' << QString::number(inQuarter(quarter), 'f', 1).toStdString();
    std::cout << std::endl;
    // The first half fills the caches.
    atMost("memory in the last quarter, above the third's", inQuarter(4) - inQuarter(3), 5, "MB");
}

} // namespace queenscope::bench
