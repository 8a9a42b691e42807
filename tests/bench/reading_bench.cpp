#include "tests/bench/measure.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"

#include <QFileInfo>

#include <array>

namespace queenscope::bench {

void benchReading()
{
    const test::Scratch students;
    const std::array outputs{test::cli("list 8").out, test::cli("list 8 --format grid").out,
                             test::cli("list 8 --format pairs").out, test::cli("list 8 --format chess").out};
    for (int student = 0; student < 500; ++student)
        students.write(QString::number(student), outputs.at(student % outputs.size()).toUtf8());
    atMost("check: a class of 500 at N = 8",
           timeProgram(CLI_PROGRAM, {"check", "--expect", "all", students.path({})}).seconds, 1, "s");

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
