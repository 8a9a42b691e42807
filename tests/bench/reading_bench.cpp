#include "tests/bench/measure.h"
#include "tests/support/downloads.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/window.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QTimer>

#include <array>

namespace queenscope::bench {

namespace {

/// At N = 8. One student in five is wrong, and one in ten has a ZIP of their own.
void benchClass(int students, double seconds)
{
    const std::array outputs{test::cli("list 8").out, test::cli("list 8 --format grid").out,
                             test::cli("list 8 --format pairs").out, test::cli("list 8 --format chess").out,
                             test::cli("list 8 --limit 90").out + "1 2 3 4 5 6 7 8\n"};
    test::PackedFiles files;
    for (int id = 0; id < students; ++id) {
        const QByteArray output = outputs.at(id % outputs.size()).toUtf8();
        files.emplace_back(test::inMoodle("Participant", id, "Queens.java"), "class Queens {}");
        files.emplace_back(test::inMoodle("Participant", id, id % 10 == 0 ? "hw.zip" : "out.txt"),
                           id % 10 == 0 ? zipOf({{"out.txt", output}}) : output);
    }
    const test::Scratch scratch;
    const QString path = scratch.write("class.zip", zipOf(files));
    atMost(QString("check: a ZIP of %1 students").arg(students),
           timeProgram(CLI_PROGRAM, {"check", "--csv", path}).seconds, seconds, "s");

    test::Window window;
    QElapsedTimer awake;
    qint64 stall = 0;
    QTimer pulse;
    pulse.callOnTimeout([&] { stall = std::max(stall, awake.restart()); });
    pulse.start(1);
    awake.start();
    atMost("    in the window", secondsOf([&] {
               window.openFiles({path});
               window.finishWork();
               QApplication::processEvents();
           }),
           seconds, "s");
    atMost("    its longest stall", static_cast<double>(std::max(stall, awake.elapsed())), 100, "ms");
}

} // namespace

void benchReading()
{
    benchClass(500, 2);
    benchClass(5000, 20);

    const test::Scratch scratch;
    for (const char* format : {"columns", "grid", "pairs"}) {
        QStringList files;
        for (const char* size : {"12", "14"}) {
            files << scratch.path(size);
            test::runProgram(CLI_PROGRAM, {"list", size, "--format", format}, files.last());
        }
        const double idle = timeProgram(CLI_PROGRAM, {"--version"}).megabytes;
        std::array<std::vector<double>, 2> seconds;
        std::array<double, 2> megabytes{};
        for (int round = 0; round < 6; ++round) {
            const int i = round % 2;
            const Run run = timeProgram(CLI_PROGRAM, {"check", files[i], "--expect", "all"});
            const double input = static_cast<double>(QFileInfo(files[i]).size()) / 1e6;
            seconds.at(i).push_back(run.seconds / input);
            megabytes.at(i) = (run.megabytes - idle) / input;
        }
        atMost(QString("check, %1: time per byte at N = 14 (%2 MB/s) over N = 12")
                   .arg(format)
                   .arg(qRound(1 / median(seconds[1]))),
               median(seconds[1]) / median(seconds[0]), 1.5, "");
        atMost(QString("check, %1: memory per byte at N = 14 (%2) over N = 12")
                   .arg(format)
                   .arg(megabytes[1], 0, 'f', 1),
               megabytes[1] / megabytes[0], 1.5, "");
    }
}

} // namespace queenscope::bench
