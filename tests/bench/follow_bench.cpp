#include "app/pages/marking/intake/sources.h"
#include "tests/bench/measure.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/window.h"

#include <random>

namespace queenscope::bench {

namespace {

void benchRecorders()
{
    test::namePython();
    const test::Scratch scratch;
    for (const char* file : {"right-grid.py", "right-array.py", "styles/class-with-board-object.py"}) {
        std::vector<double> ratios(11);
        const QString path =
            scratch.write("queens.py", test::contentsOf(test::samplePath(file)).replace("N = 6", "N = 10"));
        for (double& ratio : ratios)
            ratio = timeProgram(CLI_PROGRAM, {"follow", path, "--size", "10"}).seconds /
                    timeProgram("sh", {"-c", R"(echo 10 | "$QUEENSCOPE_PYTHON" "$0" 10)", path}).seconds;
        atMost(QString("follow %1, N = 10, against its plain run").arg(file), median(ratios), 4, "times");
    }
    for (const QString file : {"QueensLab.java", "malloc-grid.c", "leetcode-strings.cpp"}) {
        const QString path = test::samplePath("compiled/" + file);
        for (const auto& [size, seconds] : {std::pair("6", 3), {"8", 8}})
            atMost(QString("follow %1, N = %2").arg(file, size),
                   timeProgram(CLI_PROGRAM, {"follow", path, "--size", size}).seconds, seconds, "s");
    }
    for (int student = 0; student < 100; ++student) {
        const QString file =
            std::array{"QueensLab.java", "malloc-grid.c", "leetcode-strings.cpp"}.at(student % 3);
        scratch.write(QString("class/%1/%2").arg(student).arg(file),
                      test::contentsOf(test::samplePath("compiled/" + file)));
    }
    atMost("a class of 100 in those three, N = 6", secondsOf([&] {
               runPrograms(handedInAt({scratch.path("class").toStdU16String()}, false), 6, {});
           }),
           180, "s");
}

void benchSteps(Replay& replay, const char* run, std::initializer_list<ProgramPanel> panels)
{
    std::minstd_rand random(1);
    for (const ProgramPanel panel : panels) {
        replay.showPanel(panel);
        std::vector<double> times(300);
        for (double& time : times) {
            time = 1000 * secondsOf([&] {
                       replay.goTo(static_cast<int>(random() % replay.followed().recording.lastStep()));
                       QApplication::processEvents();
                   });
        }
        atMost(QString("a random step of %1 with %2, median").arg(run, name(panel).data()), median(times), 16,
               "ms");
        atMost("    95th percentile", percentile(times, 0.95), 16, "ms");
    }
}

Replay& replayOf(test::Window& window, const QString& path)
{
    window.openFiles({path});
    window.choose("run-program");
    Replay& replay = window.pages().get<ProgramPage>().replay;
    if (!QTest::qWaitFor([&] { return replay.hasRun(); }, test::Window::patience))
        qFatal("the program never finished");
    return replay;
}

void benchLongRun()
{
    const test::Scratch scratch;
    const QString path =
        scratch.write("sums.py", test::contentsOf(SOURCE_DIR "/resources/examples/python/subset-sum.py")
                                     .replace("[3, 5, 2]", "list(range(20))"));
    atMost("half a million calls", timeProgram(CLI_PROGRAM, {"follow", path}).megabytes, 200, "MB");
    test::Window window({}, test::fullSettings(), {1920, 1080});
    benchSteps(replayOf(window, path), "those", {ProgramPanel::Everything});
    atMost("the window's memory", residentMegabytes(), 200, "MB");
}

} // namespace

void benchFollowing()
{
    benchRecorders();
    benchLongRun();

    test::Window window({Problem(10)}, test::fullSettings(), {1920, 1080});
    benchSteps(replayOf(window, test::samplePath("right-array.py")), "N = 10",
               {ProgramPanel::Code, ProgramPanel::Tree});
}

} // namespace queenscope::bench
