#include "core/base/random.h"
#include "core/search/snapshot.h"
#include "core/seek/seeker.h"
#include "tests/bench/measure.h"

namespace queenscope::bench {

void benchWalking()
{
    constexpr Count leg = 100'000'000;
    Cursor cursor({Problem(16)});
    std::vector<double> forwards;
    double before = 0;
    for (int i = 0; i <= 10; ++i) {
        forwards.push_back(secondsOf([&] {
            for (Count step = 0; step < leg; ++step)
                cursor.forward();
        }));
        if (i == 0)
            before = residentMegabytes();
    }
    const double growth = residentMegabytes() - before;
    const double backwards = secondsOf([&] {
        for (Count step = 0; step < leg; ++step)
            cursor.backward();
    });
    atLeast("cursor forwards, N = 16", leg / 1e6 / median(forwards), 30, "M/s");
    atLeast("cursor backwards, N = 16", leg / 1e6 / backwards, 30, "M/s");
    atMost("memory gained over a billion steps", growth, 0.1, "MB");

    Seeker seeker(Cursor({Problem(12), Strategy::Backjumping}), Goal::end());
    seeker.finish();
    double slowest = 0;
    for (Cursor back = seeker.cursor(); back.step() > 0;) {
        // A snapshot for each of the steps near the root, which have the most to search again.
        slowest = std::max(slowest, secondsOf([&] {
                               back.backward();
                               if (back.path().depth() <= 4 || back.step() % 100 == 0)
                                   static_cast<void>(snapshotOf(back));
                           }));
    }
    atMost("backjumping, N = 12, slowest of all steps back", 1000 * slowest, 16, "ms");
}

void benchSeeking()
{
    const QString command = "trace 16 --from 19000000000 --limit 1";
    const Ratio cold = againstBaseline(16, {command}, 3).front();
    atMost(command + ", over the baseline", cold.ofBaseline, 0.2, "");
    atMost(command + ", memory", cold.megabytes, 50, "MB");

    Seeker seeker(Cursor({Problem(16)}), Goal::step(19'000'000'000));
    seeker.finish();
    Random random(1);
    std::vector<double> times;
    times.reserve(2000);
    for (int i = 0; i < 2000; ++i) {
        const Goal goal = i % 2 == 0 ? Goal::step(random.below(19'178'647'471))
                                     : Goal::solution(1 + random.below(14'772'512));
        times.push_back(1000 * secondsOf([&] {
                            seeker = Seeker(seeker.cursor(), goal, seeker.table());
                            seeker.finish();
                        }));
    }
    atMost("2,000 further seeks, median", median(times), 5, "ms");
    atMost("2,000 further seeks, slowest", percentile(times, 1), 5, "ms");

    double slowest = 0;
    QStringList problems{"59 --block 59,59", "64 --given 61,58", "1"};
    for (int size = 4; size <= maxSize; ++size)
        problems << QString::number(size);
    for (const QString& problem : problems)
        slowest = std::max(slowest, timeProgram(CLI_PROGRAM, ("solve " + problem).split(' ')).seconds);
    atMost("solve, slowest of every plain N and two hard boards", slowest, 1, "s");
}

} // namespace queenscope::bench
