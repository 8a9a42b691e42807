#include "tests/support/programs.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

namespace queenscope::test {
namespace {

Outcome verdictOn(const QString& path)
{
    return runProgram(CLI_PROGRAM, {"follow", "--size", "6", path});
}

Outcome verdictOnSource(const QByteArray& source)
{
    const Scratch scratch;
    return verdictOn(scratch.write("homework.py", source));
}

void addSamples(const char* folder)
{
    QTest::addColumn<QString>("path");
    for (const QFileInfo& file : QDir(samplePath(folder)).entryInfoList({"*.py"}))
        QTest::newRow(qPrintable(file.baseName())) << file.filePath();
}

} // namespace

/// A right program is never faulted, and a wrong one never passed.
class VerdictCliTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase()
    {
        if (!hasPython())
            QSKIP("there is no Python");
        namePython();
    }

    static void aRightProgramPassesAndIsNotFaultedWhenSilent_data() { addSamples("right"); }
    static void aRightProgramPassesAndIsNotFaultedWhenSilent()
    {
        QFETCH(QString, path);
        const Outcome outcome = verdictOn(path);
        QVERIFY2(outcome.code == 0 && outcome.out.contains("is right for N = 6"),
                 qPrintable(outcome.out + outcome.error));
        const Outcome silent = verdictOnSource("print = queens = lambda *_: None\n" + contentsOf(path));
        QVERIFY2(silent.code != 1, qPrintable(silent.out));
    }

    static void aWrongProgramIsFaulted_data() { addSamples("wrong"); }
    static void aWrongProgramIsFaulted()
    {
        QFETCH(QString, path);
        QCOMPARE(verdictOn(path).code, 1);
    }

    static void anotherRecursionIsNotTakenForQueens_data() { addSamples("recursions"); }
    static void anotherRecursionIsNotTakenForQueens()
    {
        QFETCH(QString, path);
        const Outcome outcome =
            verdictOnSource("# Much like the eight queens and their diagonals.\n" + contentsOf(path));
        QVERIFY2(outcome.out.startsWith(path.endsWith("crashes.py") ? "First mistake" : "It makes"),
                 qPrintable(outcome.out + outcome.error));
    }

    static void aWrongCountIsFaultedWithoutABoard()
    {
        const Outcome outcome = verdictOnSource(
            contentsOf(samplePath("right/masks-tally.py")).replace("tally[0] += 1", "tally[0] += 1234"));
        QVERIFY2(outcome.code == 1 && outcome.out.contains("a total of 4,936, but there are 4"),
                 qPrintable(outcome.out));
    }

    static void aDroppedResultIsNamedWhateverIsPrinted()
    {
        for (const char* words : {"print(\"No solution\")", "print(\"Keine\")", "pass"}) {
            const Outcome outcome = verdictOnSource(
                contentsOf(samplePath("wrong/drops-the-result.py")).replace("print(\"No solution\")", words));
            QVERIFY2(outcome.code == 1 &&
                         outcome.out.contains("line 15 returns a result that is never passed on"),
                     words);
        }
    }

    static void aSearchWithAnotherEndingGetsTheVerdictThatIsCertain_data()
    {
        QTest::addColumn<QByteArray>("ending");
        QTest::addColumn<int>("code");
        const auto row = [](const char* name, const char* ending, int code) {
            QTest::newRow(name) << QByteArray(ending) << code;
        };
        row("a given queen", "queens[3] = 0\nsolve(0)\nprint(*found, sep='\\n')", 0);
        row("one that has no solution", "queens[0] = 0\nsolve(1)\nprint(len(found))", 2);
        row("the empty board first", "print([0] * N)\nsolve(0)\nprint(*found, sep='\\n')", 0);
        row("numbered squares", "solve(0)\nfor q in found: print([r * N + c for r, c in enumerate(q)])", 0);
        row("a count in other words", "solve(0)\nprint('Hay', len(found), 'soluciones')", 0);
        row("a wrong one", "solve(0)\nprint('Hay', 2 * len(found), 'soluciones')", 2);
        row("another question", "{'y': 1, 'n': 0}[input('Draw? ')]", 2);
        row("an example", "print(list(range(N)), 'is wrong')\nsolve(0)\nprint(*found, sep='\\n')", 0);
        row("a refusal", "if N < 8: raise ValueError('too small')", 2);
        row("a low limit", "import sys\nsys.setrecursionlimit(20)\nsolve(0)\nprint(len(found))", 0);
    }

    static void aSearchWithAnotherEndingGetsTheVerdictThatIsCertain()
    {
        QFETCH(QByteArray, ending);
        const Outcome outcome = verdictOnSource(contentsOf(samplePath("without-an-ending.py")) + ending);
        QTEST(outcome.code, "code");
    }

    static void aPuzzleWithOtherRulesIsNotHeldToTheQueens_data()
    {
        QTest::addColumn<QByteArray>("loop");
        QTest::addColumn<QByteArray>("test");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* loop, const char* test, int code,
                            const char* words) {
            QTest::newRow(name) << QByteArray(loop) << QByteArray(test) << code << words;
        };
        row("a blocked square", "range(N)", "(row, col) != (0, 1) and", 2, "never tries (0,1),");
        row("several", "range(N)", "(row, col) not in {(0, 0), (2, 5), (5, 4)} and", 2, "(0,0) (2,5),");
        row("no solution is left", "range(N)", "(row, col) not in {(0, 1), (0, 2), (1, 0), (1, 2)} and", 2,
            "never tries");
        row("knights too", "range(N)",
            "not any((row - r) * abs(knight - col) == 2 for r, knight in enumerate(queens[:row])) and", 2,
            "it says “knight”");
        row("knights, not named", "range(N)",
            "not any((row - r) * abs(c - col) == 2 for r, c in enumerate(queens[:row])) and", 2,
            "move from a queen");
        row("some of the knight's moves", "range(N)", "(row < 1 or abs(queens[row - 1] - col) != 2) and", 1,
            "gives up without trying");
        row("rooks", "range(N)", "all(rook != col for rook in queens[:row]) or", 2, "it says “rook”");
        row("named in a comment",
            "range(N - 1):  # on a torus\n            pass\n        for col in range(N - 1)", "", 2,
            "it says “torus”");
        row("wrapped diagonals", "range(N)",
            "all((r - c) % N != (row - col) % N for r, c in enumerate(queens[:row])) and", 2,
            "it says “(r - c) % N”");
        row("a rook and a bishop", "range(N - 1)", "'a rook and a bishop' and", 1, "gives up without trying");
        row("words of the trade", "range(N - 1)", "'#region, gcc -Wall, wall clock' and", 1,
            "gives up without trying");
        row("a blocked row", "range(N)", "row not in (blocked := [3]) and", 2, "never tries (3,0)");
        row("a loop stops short", "range(N - 1)", "", 1, "gives up without trying");
        row("a loop starts late", "range(row, N)", "", 1, "gives up without trying");
        row("half of the first row", "range(N if row else N // 2)", "", 1, "gives up without trying");
        row("the last row", "range(N if row < N - 1 else 0)", "", 1, "");
        row("a test that comes and goes", "range(N)", "(row < 2 or queens[row - 2] + 4 != col) and", 1,
            "gives up without trying");
    }

    static void aPuzzleWithOtherRulesIsNotHeldToTheQueens()
    {
        QFETCH(QByteArray, loop);
        QFETCH(QByteArray, test);
        QFETCH(QString, words);
        const Outcome outcome = verdictOnSource(contentsOf(samplePath("without-an-ending.py"))
                                                    .replace("range(N)", loop)
                                                    .replace("if all(", "if " + test + " all(") +
                                                "solve(0)\nprint(*found, len(found), sep='\\n')");
        QVERIFY2((outcome.out + outcome.error).contains(words), qPrintable(outcome.out + outcome.error));
        QTEST(outcome.code, "code");
    }

    static void aCountOnABoardWithBlockedSquaresIsNotHeldToThePlainOne()
    {
        const Outcome outcome = verdictOnSource(contentsOf(samplePath("reserved-squares.py")));
        QVERIFY2(outcome.code != 1 && !outcome.out.contains("is right"), qPrintable(outcome.out));
    }

    static void aCountOfFewerQueensIsNotHeldToThatOfAll()
    {
        const Outcome outcome = verdictOnSource(
            contentsOf(samplePath("right/flags-only.py")).replace("y == n", "y == 3") + "queens = 3");
        QVERIFY2(outcome.code == 2, qPrintable(outcome.out));
    }

    static void theRecordersTroublesAreNotTheStudents_data()
    {
        QTest::addColumn<QByteArray>("start");
        const auto row = [](const char* name, const char* start) {
            QTest::newRow(name) << QByteArray(start);
        };
        row("slow import", "import slow\n");
        row("waits for a clock", "import time\nwhile time.process_time() < 2.6:\n    pass\n");
        row("rewrapped",
            "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')\n");
        row("detached", "import codecs, sys\nsys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())\n"
                        "sys.stderr = codecs.getwriter('utf-8')(sys.stderr.detach())\n");
        row("printed at exit", "import atexit, io, sys\nsys.stdout = kept = io.StringIO()\n"
                               "atexit.register(lambda: sys.__stdout__.write(kept.getvalue()))\n");
        row("coding", "# -*- coding: latin-1 -*-\nl\xf6sungen = 0\n");
        row("one thread", "import os\nassert os.environ['OPENBLAS_NUM_THREADS'] == '1'\n");
        row("LeetCode's names", "class Solution:\n    def f(self) -> List[int]:\n        return "
                                "deque(collections.Counter())\nSolution().f()\n");
    }

    static void theRecordersTroublesAreNotTheStudents()
    {
        QFETCH(QByteArray, start);
        const Scratch scratch;
        scratch.write("slow.py", "import time\nwhile time.process_time() < 2.6:\n    pass\n");
        const Outcome outcome =
            verdictOn(scratch.write("a.py", start + contentsOf(samplePath("right-array.py"))));
        QVERIFY2(outcome.code == 0 && outcome.out.contains("This program is right"),
                 qPrintable(outcome.out + outcome.error));
    }

    static void pythonMayBeNamedByARelativePathAndHaveASafePath()
    {
        const auto restore = qScopeGuard([folder = QDir::currentPath()] { QDir::setCurrent(folder); });
        const QFileInfo python(qEnvironmentVariable("QUEENSCOPE_PYTHON"));
        QVERIFY(QDir::setCurrent(python.path()));
        const ChangedVariable relative("QUEENSCOPE_PYTHON", "./" + python.fileName().toUtf8());
        const ChangedVariable safe("PYTHONSAFEPATH", "1");
        QCOMPARE(verdictOn(samplePath("right-array.py")).code, 0);
    }
};

const Suite<VerdictCliTest> verdictCliTest;

} // namespace queenscope::test

#include "verdict_cli_test.moc"
