#include "app/widgets/cards/board_editor.h"
#include "app/widgets/cards/card_list.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>

#include <fstream>

namespace queenscope::test {
namespace {

/// As a course site hands it over, for N = 6.
void writeClass(const Scratch& scratch)
{
    const QByteArray right = cli("list 6").out.toUtf8();
    for (const auto& [name, text] : std::initializer_list<std::pair<QString, QByteArray>>{
             {"=ana/out.txt", right},
             {"=ana/queens.py", "print([1, 3, 0, 2])"},
             {"[late] bob [2]", right},
             {"cy/run/out.txt", "2 4 1 3\n3 1 4 2\n"},
             {"di.txt", "1"},
             {"ed&.txt", "[1, 3, 5, 0, 2, 4]\n[0, 1, 2, 3, 4, 5]\n"},
             {".DS_Store", "x"},
             {"=ana/stderr.txt", ""}}) {
        scratch.write("class/" + name, text);
    }
    QDir().mkpath(scratch.path("class/flo"));
}

} // namespace

class MarkingTest : public QObject {
    Q_OBJECT

private slots:
    static void everyHardSampleIsReadOrRefused()
    {
        const QString folder = SOURCE_DIR "/tests/data/hard-boards/";
        const QJsonObject cases = QJsonDocument::fromJson(contentsOf(folder + "expected.json")).object();
        QCOMPARE(cases.size(), 19);
        for (const QString& file : cases.keys()) {
            const QJsonValue expected = cases[file];
            const Outcome outcome = runProgram(CLI_PROGRAM, QStringList{"check", "--json", folder + file} +
                                                                expected["args"].toVariant().toStringList());
            const QJsonDocument result = QJsonDocument::fromJson(outcome.out.toUtf8());
            QJsonArray boards;
            for (const QJsonValue board : result["boards"].toArray()) {
                QJsonArray columns;
                for (const QJsonValue queen : board["queens"].toArray())
                    columns.append(queen[1]);
                QVERIFY(board["size"].toInt() == columns.size() || !board["valid"].toBool());
                boards.append(columns);
            }
            QVERIFY2(expected["diagnosis"].isString()
                         ? result["diagnosis"] == expected["diagnosis"]
                         : outcome.code == (expected["boards"].isArray() ? 0 : 2) &&
                               boards == expected["boards"].toArray(),
                     qPrintable(file));
        }
    }

    static void theCommandLeavesNobodyOutAndPassesNobodyWrongly()
    {
        const Scratch scratch;
        writeClass(scratch);
        const Outcome outcome =
            runProgram(CLI_PROGRAM, {"check", scratch.path("class"), "--feedback", scratch.path("pages")});
        QStringList verdicts;
        for (const QString& line : outcome.out.trimmed().split('\n'))
            verdicts << line.section("class/", 1).section(':', 0, 1);
        QCOMPARE(verdicts,
                 (QStringList{".DS_Store: SKIPPED", "=ana/out.txt: ok", "=ana/queens.py: SKIPPED",
                              "=ana/stderr.txt: SKIPPED", "[late] bob [2]: ok", "cy/run/out.txt: FAULT",
                              "di.txt: FAULT", "ed&.txt: FAULT", "flo: UNREADABLE"}));
        QVERIFY(outcome.code == 2 && outcome.error.contains("Marked for N = 6, which 3 of the files have."));
        QCOMPARE(runProgram(CLI_PROGRAM, {"check", scratch.path("class/[late] bob [2]")}).code, 0);

        const QFileInfoList pages = QDir(scratch.path("pages")).entryInfoList({"*ed&.txt.feedback.html"});
        QCOMPARE(QDir(scratch.path("pages")).entryList(QDir::Files).size(), 6);
        const QByteArray page = contentsOf(pages.value(0).filePath());
        QVERIFY(page.contains("ed&amp;.txt") && page.contains("0 1 2 3 4 5 (line 2)") &&
                page.contains("<svg"));
    }

    static void theExportsHaveEachStudentOnce()
    {
        const Scratch scratch;
        const QByteArray right = cli("list 6").out.toUtf8();
        for (const auto& [name, text] :
             std::initializer_list<std::pair<QString, QByteArray>>{{"ana/Queens.java", ""},
                                                                   {"ana/out.txt", right},
                                                                   {"ana/src/Main.java", ""},
                                                                   {"bo/n4.txt", "2 4 1 3"},
                                                                   {"bo/n6.txt", right},
                                                                   {"cy/a.txt", right},
                                                                   {"cy/b.txt", "1 2 3 4 5 6"},
                                                                   {"di.java", ""},
                                                                   {"ed/late/out.txt", right},
                                                                   {"flo/out.txt", "1 2 3 4 5 6"}}) {
            scratch.write("download/class/" + name, text);
        }
        const Outcome outcome = runProgram(
            CLI_PROGRAM, {"check", "--csv", scratch.path("download"), "--feedback", scratch.path("pages")});
        QStringList rows;
        for (const QString& line : outcome.out.trimmed().split('\n').mid(1))
            rows << line.section("class/", 1).section(',', 0, 1).remove('"');
        QCOMPARE(rows,
                 (QStringList{"ana,ok", "bo,ok", "cy,fault", "di.java,unreadable", "ed,ok", "flo,fault"}));
        QVERIFY(outcome.out.contains("b.txt: 1 board of N = 6") && outcome.out.contains("| a.txt: 4 boards"));
        QCOMPARE(QDir(scratch.path("pages")).entryList(QDir::Files).size(), 6);
    }

    static void aNameThatIsNotUtf8IsChecked()
    {
#ifdef Q_OS_LINUX
        const Scratch scratch;
        scratch.write("a.txt", "2 4 1 3");
        const std::string path = scratch.path("M").toStdString() + "\xfcller.txt";
        std::ofstream(path) << "1 2 3 4";
        const Outcome outcome = runProgram(CLI_PROGRAM, {"check", "--csv", scratch.path({})});
        std::filesystem::remove(path);
        QVERIFY(outcome.code == 1 && outcome.out.contains("M%FCller.txt\",fault,4,1,0,1,"));
#else
        QSKIP("this system's file names are all valid text");
#endif
    }

    static void theWindowMarksFiltersAndExportsAClass()
    {
        const Scratch scratch;
        writeClass(scratch);
        Window window;
        window.openFiles({scratch.path("class")});
        const auto& students = window.part<CardList>("check-files");
        QTRY_COMPARE(students.accessibleName(), "6 students");
        QVERIFY(window.read("class-overview").startsWith("2 with full marks"));
        QCOMPARE(window.part<QAction>("class-size").iconText(), "N = 6, as in most files");
        window.pages().get<MarkingPage>().showStudent(2);
        QVERIFY(window.read("check-summary").startsWith("cy") &&
                window.read("check-summary").contains("its boards are of N = 4"));

        window.choose("export-marks");
        Window::pickFile(scratch.path("marks.csv"));
        QTRY_VERIFY(contentsOf(scratch.path("marks.csv")).contains("\n\"'=ana\",ok,6,4,4,0,0,0,,,,,"));

        QVERIFY(QDir().mkpath(scratch.path("returned")));
        const QString page = scratch.write("returned/=ana.feedback.html", "Well done.");
        for (const QString answer : {"Cancel", "Replace"}) {
            QTRY_VERIFY(window.scheduler().isIdle() && QApplication::activeModalWidget() == nullptr);
            QCOMPARE(contentsOf(page), "Well done.");
            window.choose("export-feedback");
            Window::pickFile(scratch.path("returned"));
            Window::clickInDialog(answer);
        }
        QTRY_VERIFY(contentsOf(page).contains("4 solutions"));
        QTRY_VERIFY(window.scheduler().isIdle() && QApplication::activeModalWidget() == nullptr);

        window.choose("class-size");
        QTest::keyClicks(Window::dialog()->findChild<QLineEdit*>(), "4\r");
        window.choose("class-summary");
        QVERIFY(window.comesToShow("class-overview", "1 with full marks"));
    }

    static void aStudentWithOnlyProgramsHasOneRowThatWaits()
    {
        const Scratch scratch;
        for (const QString name : {"ana/queens.py", "ana/util.py", "bo/queens.py"}) {
            scratch.write("class/" + name, "print([1, 3, 0, 2])");
        }
        Window window;
        window.openFiles({scratch.path("class")});
        QVERIFY(window.comesToShow("class-overview", "2 for you to look at"));
        window.pages().get<MarkingPage>().chooseStudent(0);
        QVERIFY(window.read("check-summary").startsWith("ana\nNot marked yet"));
    }

    static void repeatsAreRemarkedOnAndTheFirstFaultIsChosen()
    {
        const Scratch scratch;
        const Outcome outcome = runProgram(
            CLI_PROGRAM, {"check", scratch.write("a.txt", "2 4 1 3\n3 1 4 2\n2 4 1 3\n2 4 1 3\n")});
        QVERIFY(outcome.code == 0 && outcome.out.contains("4 solutions; 2 repeat an earlier one."));

        Window window;
        window.openFiles({scratch.write("b.txt", "2 4 1 3\n3 1 4 2\n1 2 3 4\n")});
        QVERIFY(window.comesToShow("check-summary", "1 wrong"));
        QVERIFY(window.pages().current().board() == Board::fromColumns(std::array{1, 2, 3, 4}));
    }

    static void aBoardTooLargeForChessSquaresIsCopiedAsPairs()
    {
        const Scratch scratch;
        Window window;
        window.openFiles({scratch.write("a.txt", cli("list 30 --sample 2").out.toUtf8())});
        QVERIFY(window.comesToShow("check-summary", "2 boards of N = 30"));
        window.choose("chess");
        QVERIFY(QApplication::clipboard()->text().contains("30,"));
    }

    static void theNotationCanBeStatedByAMenu()
    {
        const Scratch scratch;
        Window window;
        window.openFiles({scratch.write("a.txt", "3 3 1 4 2\n5 5 5 1 2\n")});
        QVERIFY(window.comesToShow("check-summary", "may not be their notation"));
        window.choose("notation-columns");
        QVERIFY(window.comesToShow("check-summary", "2 wrong"));
    }

    static void anExerciseGivesAResultThatSaysWhatHelpWasUsed()
    {
        const Scratch scratch;
        Window window;
        window.choose("practice-page");
        window.choose("solver");
        window.choose("quiz-reveal");
        window.choose("quiz-again");
        auto& solver = window.pages().get<SolverPage>();
        const auto& board = window.part<BoardEditor>("quiz-board");
        QApplication::processEvents();
        while (!solver.quiz().isOver())
            window.click(board, board.toWidget(board.grid().centreOf(
                                    afterNextMove(solver.quiz().cursor())->event().square)));
        window.click("quiz-hand-in");
        QTest::keyClicks(Window::dialog()->findChild<QLineEdit*>(), "Ana Ruiz\r");
        Window::pickFile(scratch.path("ana.txt"));
        window.finishWork();
        window.openFiles({scratch.path("ana.txt")});
        QVERIFY(window.comesToShow("check-summary", "Ana Ruiz\n10 of 10, with Reveal and Again"));
    }
};

const Suite<MarkingTest> markingTest;

} // namespace queenscope::test

#include "marking_test.moc"
