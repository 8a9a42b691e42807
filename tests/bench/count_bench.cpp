#include "core/count/count_plan.h"
#include "tests/bench/measure.h"

#include <hwy/targets.h>

namespace queenscope::bench {
namespace {

double secondsToCount(int size, Part part = {})
{
    return secondsOf([&] { runCount(CountPlan({Problem(size), Method::Fast, false, part}), 1); });
}

void benchAvx2Alone()
{
    if ((hwy::SupportedTargets() & HWY_AVX2) == 0)
        return;
    hwy::SetSupportedTargetsForTest(HWY_AVX2);
    hwy::GetChosenTarget().Update(HWY_AVX2);
    std::vector<double> gains(3);
    std::ranges::generate(gains,
                          [] { return timeProgram(BASELINE_PROGRAM, {"17"}).seconds / secondsToCount(17); });
    atLeast("count 17 with AVX2 alone, times as fast as the baseline", median(gains), 25, "");
    hwy::SetSupportedTargetsForTest(0);
    hwy::GetChosenTarget().DeInit();
}

/// A part's tasks are spread evenly over the whole count, so a few parts stand for it.
void benchGrowth()
{
    constexpr Count parts = 53;
    double of19 = 0;
    double of20 = 0;
    for (Count part = 1; part <= parts; part += 11) {
        of19 += secondsToCount(19, {part, parts});
        of20 += secondsToCount(20, {part, parts});
    }
    atMost("count 20 over count 19, by five parts of 53", of20 / of19, 8, "");
}

} // namespace

void benchListing()
{
    const QStringList far{"list 16 --from 10000000 --limit 1", "list 16 --unique --from 1846955"};
    const auto ratios = againstBaseline(16, far, 3);
    atMost(far[0] + ", over the baseline", ratios[0].ofBaseline, 0.2, "");
    atMost(far[1] + ", over the baseline", ratios[1].ofBaseline, 1, "");
    atMost("list 15, over the baseline", againstBaseline(15, {"list 15"}, 5).front().ofBaseline, 1, "");
}

void benchCounting()
{
    for (const auto& [size, rounds, target] : {std::tuple{16, 5, 20}, {17, 2, 25}}) {
        const QString command = QString("count %1 --threads 1").arg(size);
        atLeast(command + ", times as fast as the baseline",
                1 / againstBaseline(size, {command}, rounds).front().ofBaseline, target, "");
    }
    std::vector<double> gains;
    for (int round = 0; round < 7; ++round) {
        const auto on = [](const char* threads) {
            return timeProgram(CLI_PROGRAM, {"count", "17", "--threads", threads}).seconds;
        };
        gains.push_back(on("1") / on("2"));
    }
    atLeast("count 17, two threads against one", median(gains), 1.85, "");
    benchAvx2Alone();
    benchGrowth();
}

void benchLookingAhead()
{
    const auto secondsFor = [](const char* strategy) {
        return timeProgram(CLI_PROGRAM, {"stats", "15", "--strategy", strategy}).seconds;
    };
    // A quarter of what a plain walk of each takes.
    for (const auto& [strategy, target] :
         {std::pair{"forward-checking", 9}, {"fewest-first", 9}, {"exact-cover", 15}}) {
        std::vector<double> ratios(7);
        for (double& ratio : ratios)
            ratio = secondsFor(strategy) / secondsFor("backtracking");
        atMost(QString("stats 15 --strategy %1, over backtracking").arg(strategy), median(ratios), target,
               "");
    }
}

} // namespace queenscope::bench
