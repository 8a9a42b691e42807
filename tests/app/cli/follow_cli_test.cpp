#include "core/search/strategy.h"
#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace queenscope::test {
namespace {

Outcome followFile(const QString& path, int size = 6)
{
    return runProgram(CLI_PROGRAM,
                      QStringList{"follow", "--json", "--size", QString::number(size)} +
                          (path.endsWith(".py") ? QStringList{path} : QStringList{"--log", path}));
}

Outcome followSource(const QString& source)
{
    const Scratch scratch;
    return followFile(scratch.write("Žák 学生.py", source.toUtf8()));
}

QJsonValue faultOf(const Outcome& outcome)
{
    return jsonIn(outcome).value("fault");
}

} // namespace

class FollowCliTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        namePython();
    }

    static void eachSampleHasItsFirstMistake()
    {
        const QJsonObject samples = QJsonDocument::fromJson(contentsOf(samplePath("expected.json"))).object();
        QCOMPARE(samples.size(), 16);
        for (const QString& file : samples.keys()) {
            const Outcome outcome = followFile(samplePath(file));
            const QJsonObject expected = samples[file].toObject();
            QVERIFY2(outcome.code == (expected.isEmpty() ? 0 : 1),
                     qPrintable(file + outcome.out + outcome.error));
            for (const QString& key : expected.keys())
                QVERIFY2(faultOf(outcome)[key] == expected[key], qPrintable(file + outcome.out));
        }
    }

    static void aStyleIsRightUntilItIsBroken_data()
    {
        QTest::addColumn<QString>("source");
        for (const QFileInfo& file : QDir(samplePath("styles")).entryInfoList({"*.py"}))
            QTest::newRow(qPrintable(file.baseName())) << QString::fromUtf8(contentsOf(file.filePath()));
    }

    /// Each program ends with the ways to break it, as `#! old -> new`.
    static void aStyleIsRightUntilItIsBroken()
    {
        QFETCH(QString, source);
        const Scratch scratch;
        for (const int size : {5, 6}) {
            const Outcome outcome = followFile(scratch.write("right.py", source.toUtf8()), size);
            QVERIFY2(outcome.code == 0 && outcome.out.contains("is right"),
                     qPrintable(outcome.out + outcome.error));
        }
        const QStringList breaks = source.split("\n#! ").mid(1);
        QVERIFY(breaks.size() >= 3);
        for (const QString& line : breaks) {
            const QString old = line.section(" -> ", 0, 0);
            const QString broken = QString(source).replace(source.indexOf(old), old.size(),
                                                           line.section(" -> ", 1).remove('\n'));
            const Outcome outcome = followFile(scratch.write("queens.py", broken.toUtf8()));
            QVERIFY2(outcome.code == 1, qPrintable(line + outcome.out + outcome.error));
        }
    }

    static void whatCannotBeFollowedIsToldWhy_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("why");
        QTest::newRow("syntax") << "n = 4\ndef solve(:\n"
                                << "cannot read line 2";
        QTest::newRow("loops") << "def main():\n    print(4)\nmain()\n"
                               << "only loops";
        QTest::newRow("never called") << "def solve(board, row):\n    solve(board, row + 1)\n"
                                      << "with --call";
        QTest::newRow("module") << "import no_such_module\n"
                                << "no_such_module";
        QTest::newRow("input") << "input()\ninput()\n"
                               << "Line 2 asks for more input";
        QTest::newRow("two numbers") << "rows, columns = input().split()\n"
                                     << "Line 1 asks for more input";
        QTest::newRow("used up") << "import sys\nread = sys.stdin.readline\nread()\nint(read())\n"
                                 << "Line 4 asks for more input";
        QTest::newRow("Python 2") << "for i in xrange(4):\n    pass\n"
                                  << "Python 2";
        QTest::newRow("library") << "import math\nmath.no_such_name\n"
                                 << "fails in a library";
    }

    static void whatCannotBeFollowedIsToldWhy()
    {
        QFETCH(QString, source);
        QFETCH(QString, why);
        const Outcome outcome = followSource(source);
        QVERIFY2(outcome.code == 2 && outcome.out.isEmpty() && outcome.error.contains(why),
                 qPrintable(outcome.error));
    }

    static void theSentenceNamesTheTrueCause_data()
    {
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("changed");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* name) -> QTestData& { return QTest::newRow(name); };
        row("same row") << "solve(row + 1)"
                        << "queens.pop(); solve(row)"
                        << "Line 16 calls again";
        row("stuck") << "col += 1"
                     << "pass"
                     << "coming back to line 13";
        row("no pop") << "queens.pop()"
                      << "pass"
                      << "never taken back";
        row("break") << "queens.pop()"
                     << "queens.pop()\n        else: break"
                     << "lost with it. solve(row=1) returns";

        row("total") << "found += 1"
                     << "found = 1"
                     << "a total of 1, but there are 4";
        row("short boards") << "print(queens)"
                            << "print(queens[1:])"
                            << "what it prints is not";

        row("menu") << "solve(0)"
                    << "while True:\n    try: input()\n    except Exception: pass"
                    << "asks for more input";
    }

    static void theSentenceNamesTheTrueCause()
    {
        QFETCH(QString, old);
        QFETCH(QString, changed);
        QFETCH(QString, sentence);
        QString source = QString::fromUtf8(contentsOf(samplePath("while-and-a-stack.py")));

        const Outcome outcome = followSource(source.replace(old, changed));
        QVERIFY2(outcome.code != 0 && (outcome.out + outcome.error).contains(sentence),
                 qPrintable(outcome.out + outcome.error));
    }

    static void rowsThatAreOneListAreNamed()
    {
        QString source = QString::fromUtf8(contentsOf(samplePath("styles/nested-functions.py")));
        const Outcome outcome = followSource(source.replace("] * n for _ in range(n)]", "] * n] * n"));
        QVERIFY(outcome.code != 0 &&
                (outcome.out + outcome.error).contains("All rows of board are one list"));
    }

    static void aRefusalAfterAnEarlierTryPointsAtTheUndoing()
    {
        QString source = QString::fromUtf8(contentsOf(samplePath("styles/nested-functions.py")));
        QVERIFY(followSource(source.replace("rising.discard(r + c)", "pass"))
                    .out.contains("an earlier try was not wholly undone"));
    }

    static void aLogOfUnknownSizeIsNotCalledRight()
    {
        const Scratch scratch;
        const QByteArray log = "place 0 0\nplace 1 2\nremove 1 2\nremove 0 0\n";
        QVERIFY(runProgram(CLI_PROGRAM, {"follow", "--log", scratch.write("a", log)})
                    .out.contains("only if N is 3, which is a guess"));
        QCOMPARE(runProgram(CLI_PROGRAM, {"follow", "--log", scratch.write("b", "N = 4\n" + log)}).code, 1);
    }

    static void withoutPythonItSaysWhatToInstall()
    {
        const ChangedVariable misnamed("QUEENSCOPE_PYTHON", "no-such-python");
        QVERIFY(followFile(samplePath("right-grid.py")).error.contains("'no-such-python'"));
        const ChangedVariable unnamed("QUEENSCOPE_PYTHON", {});
        const ChangedVariable path("PATH", "/no-such-folder");
        const Outcome missing = followFile(samplePath("right-grid.py"));
        QVERIFY(missing.code == 2 && missing.error.contains("python.org"));
    }

    static void aFloodOfOutputIsAnEndlessLoop()
    {
        QCOMPARE(faultOf(followSource("while True:\n    print('x' * 100)\n"))["kind"], "endless");
    }

    static void outputThatCannotBeReadIsNotCalledRight()
    {
        const QString right = QString::fromUtf8(contentsOf(samplePath("styles/nested-functions.py")));
        QVERIFY(followSource(right).out.contains("This program is right"));
        QVERIFY(followSource("print = lambda *_: None\n" + right).out.contains("but it prints nothing"));
        QVERIFY(followSource("import builtins\nprint = lambda *_: builtins.print('one more')\n" + right)
                    .out.contains("could not be checked"));
    }

    static void ourOwnTracesAreRightLogs()
    {
        const Scratch scratch;
        for (const Strategy strategy : allStrategies) {
            const QString path = scratch.path("trace.csv");
            runProgram(CLI_PROGRAM,
                       {"trace", "4", "--format", "csv", "--strategy", QString::fromUtf8(name(strategy))},
                       path);
            const Outcome outcome = followFile(path, 4);
            QVERIFY2(outcome.code == 0,
                     qPrintable(QString::fromUtf8(name(strategy)) + outcome.out + outcome.error));
            QVERIFY(runProgram(CLI_PROGRAM, {"check", path}).error.contains("follow"));
        }
    }
};

const Suite<FollowCliTest> followCliTest;

} // namespace queenscope::test

#include "follow_cli_test.moc"
