#include "tests/bench/measure.h"

namespace queenscope::bench {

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
}

} // namespace queenscope::bench
