#include "tests/bench/measure.h"
#include "tests/support/programs.h"
#include "tests/support/window.h"

#include <random>

namespace queenscope::bench {

void benchFollowing()
{
    for (const char* file : {"right-array.py", "styles/class-with-board-object.py"}) {
        for (const auto& [size, seconds] : {std::pair("8", 2), {"10", 30}}) {
            const Run run = timeProgram(CLI_PROGRAM, {"follow", test::samplePath(file), "--size", size});
            atMost(QString("follow %1, N = %2").arg(file, size), run.seconds, seconds, "s");
            atMost("    memory of the larger process", run.megabytes, 200, "MB");
        }
    }

    test::Window window({Problem(10)}, test::fullSettings(), {1920, 1080});
    window.openFiles({test::samplePath("right-array.py")});
    window.choose("run-program");
    Replay& replay = window.pages().get<ProgramPage>().replay;
    if (!QTest::qWaitFor([&] { return replay.hasRun(); }, test::Window::patience))
        qFatal("the program never finished");
    std::minstd_rand random(1);
    for (const ProgramPanel panel : {ProgramPanel::Code, ProgramPanel::Tree}) {
        replay.showPanel(panel);
        std::vector<double> times(300);
        for (double& time : times) {
            time = 1000 * secondsOf([&] {
                       replay.goTo(static_cast<int>(random() % replay.followed().recording.lastStep()));
                       QApplication::processEvents();
                   });
        }
        atMost(QString("a random step of N = 10 with the %1, median").arg(name(panel).data()), median(times),
               16, "ms");
        atMost("    95th percentile", percentile(times, 0.95), 16, "ms");
    }
    atMost("the window's memory", residentMegabytes(), 200, "MB");
}

} // namespace queenscope::bench
