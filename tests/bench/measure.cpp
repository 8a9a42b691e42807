#include "tests/bench/measure.h"

#include <QElapsedTimer>
#include <QFile>
#include <QProcess>

#include <algorithm>
#include <cstdio>

namespace queenscope::bench {
namespace {

int misses = 0;

void print(const QString& what, double value, const char* relation, double target, const char* unit, bool met)
{
    std::printf("%-66s %9.3f %-4s (%s %g)%s\n", qPrintable(what), value, unit, relation, target,
                met ? "" : "  MISSED");
    std::fflush(stdout);
    misses += met ? 0 : 1;
}

} // namespace

double secondsOf(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.at(
        std::min(values.size() - 1, static_cast<std::size_t>(share * static_cast<double>(values.size()))));
}

double median(std::vector<double> values)
{
    return percentile(std::move(values), 0.5);
}

double residentMegabytes()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        qFatal("memory is read from /proc, which this system lacks");
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

Run timeProgram(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const double seconds = secondsOf([&] {
        process.start("time", QStringList{"--quiet", "--format=%M", program} + arguments);
        // With 1, the answer is no.
        if (!process.waitForFinished(-1) || process.exitCode() > 1)
            qFatal("%s failed", qPrintable(program));
    });
    return {seconds, process.readAllStandardError().trimmed().split('\n').last().toDouble() / 1024};
}

std::vector<Ratio> againstBaseline(int size, const QStringList& commands, int rounds)
{
    std::vector<Ratio> results(commands.size());
    std::vector<std::vector<double>> ratios(commands.size());
    std::vector<std::vector<double>> times(commands.size());
    std::vector<double> baselines;
    for (int round = 0; round < rounds; ++round) {
        baselines.push_back(timeProgram(BASELINE_PROGRAM, {QString::number(size)}).seconds);
        for (int i = 0; i < commands.size(); ++i) {
            const Run run = timeProgram(CLI_PROGRAM, commands[i].split(' '));
            ratios[i].push_back(run.seconds / baselines.back());
            times[i].push_back(run.seconds);
            results[i] = {median(ratios[i]), median(times[i]), std::max(results[i].megabytes, run.megabytes)};
        }
    }
    std::printf("baseline %d takes %.2f s\n", size, median(baselines));
    return results;
}

void atMost(const QString& what, double value, double target, const char* unit)
{
    print(what, value, "at most", target, unit, value <= target);
}

void atLeast(const QString& what, double value, double target, const char* unit)
{
    print(what, value, "at least", target, unit, value >= target);
}

bool allTargetsMet()
{
    return misses == 0;
}

} // namespace queenscope::bench
