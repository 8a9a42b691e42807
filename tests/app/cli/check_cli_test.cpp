#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonValue>
#include <QObject>

namespace queenscope::test {
namespace {

const QString sampleBoards = SOURCE_DIR "/tests/data/boards/";

QJsonDocument checked(const QStringList& arguments)
{
    return QJsonDocument::fromJson(
        runProgram(CLI_PROGRAM, QStringList{"check", "--json"} + arguments).out.toUtf8());
}

} // namespace

class CheckCliTest : public QObject {
    Q_OBJECT

private slots:
    static void readsEverySample()
    {
        const QJsonObject expected =
            QJsonDocument::fromJson(contentsOf(sampleBoards + "expected.json")).object();
        QCOMPARE(expected.size(), 23);
        for (const QString& file : expected.keys()) {
            QJsonArray boards;
            for (const QJsonValue board : checked({sampleBoards + file})["boards"].toArray()) {
                QJsonArray columns;
                for (const QJsonValue queen : board["queens"].toArray())
                    columns.append(queen[1]);
                boards.append(columns);
                QCOMPARE(board["valid"].toBool(), board["attacks"].toArray().isEmpty());
            }
            QCOMPARE(boards, expected[file].toArray());
        }
    }

    static void givesALinePerStudentAndCarriesOn()
    {
        const Scratch scratch;
        const Outcome outcome =
            runProgram(CLI_PROGRAM, {"check", "--expect", "all", scratch.write("a.txt", "2413\n3142"),
                                     scratch.write("b.txt", "\x89PNG"), scratch.write("ç d.txt", "2 4 1 3")});
        QCOMPARE(outcome.code, 2);
        const QStringList lines = outcome.out.trimmed().split('\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0].contains("a.txt: ok") && lines[1].contains("UNREADABLE") &&
                lines[2].contains("ç d.txt: FAULT"));
        QVERIFY(lines[2].endsWith("likely first-solution-only"));
        QCOMPARE(runProgram(CLI_PROGRAM, {"check", "--expect", "all", scratch.path({})}).out, outcome.out);
        QVERIFY(runProgram(CLI_PROGRAM, {"check", Scratch().path({})}).error.contains("no files in it"));
        QCOMPARE(runProgram(CLI_PROGRAM, {"check", scratch.path("a.txt")}).code, 0);
        QCOMPARE(runProgram(CLI_PROGRAM, {"check", sampleBoards + "plain.txt"}).code, 1);
        QCOMPARE(checked({scratch.path("ç d.txt"), "--expect", "all"})["missing"][0].toString(), "3 1 4 2");
    }

    static void namesInAnyScriptAndPipedBytesArriveWhole()
    {
        const Scratch scratch;
        const QString path = scratch.write("Žák 学生.txt", "2 4 1 3");
        QCOMPARE(checked({path})["file"].toString(), path);
        QCOMPARE(runProgram(CLI_PROGRAM, {"check", path}).code, 0);
        QVERIFY(cli("solve 4 --format Žák学生").error.endsWith("not 'Žák学生'\n"));

        // In UTF-16, ‚ holds the byte 1A, at which text mode on Windows would stop.
        const QStringView text = u"\uFEFF‚Boards‘\r\n2 4 1 3\r\n3 1 4 2\r\n";
        QProcess piped;
        piped.start(CLI_PROGRAM, {"check", "--expect", "all", "-"});
        piped.write(reinterpret_cast<const char*>(text.data()), 2 * text.size());
        piped.closeWriteChannel();
        QVERIFY(piped.waitForFinished());
        QVERIFY2(piped.exitCode() == 0, piped.readAllStandardError());
    }

    static void refusesWhatIsTooLarge()
    {
        const Scratch scratch;
        QVERIFY(QFile::resize(scratch.write("large.txt", "1"), (256 << 20) + 1));
        QVERIFY(checked({scratch.path("large.txt")})["error"].toString().contains("256 MB"));
        QVERIFY(checked({scratch.write("15.txt", cli("solve 15").out.toUtf8()), "--expect", "all"})["error"]
                    .toString()
                    .contains("N = 14"));
    }

    static void doesNotTakeALessonForBoards()
    {
        QVERIFY(
            checked({SOURCE_DIR "/tests/data/lesson-v1.queens"})["error"].toString().contains("a lesson"));
    }

    static void otherCommandsUseTheSameReader()
    {
        const Scratch scratch;
        QCOMPARE(runProgram(CLI_PROGRAM, {"list", "--problem",
                                          scratch.write("grid.txt", ".*..\r\n....\r\n....\r\n....\r\n")})
                     .out,
                 "3 1 4 2\n");
        QCOMPARE(runProgram(CLI_PROGRAM,
                            {"count", "8", "--problem", scratch.write("nauck.txt", "b4"), "--given", "d5"})
                     .out,
                 "2\n");
        QCOMPARE(cli("symmetry 1Q2/3Q/Q3/2Q1").out, cli("symmetry 1 3 0 2").out);
        QVERIFY(cli("count --problem no-such-file").error.contains("'no-such-file'"));
    }
};

const Suite<CheckCliTest> checkCliTest;

} // namespace queenscope::test

#include "check_cli_test.moc"
