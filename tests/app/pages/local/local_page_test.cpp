#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"
#include "app/lesson/lesson_format.h"
#include "app/lesson/stage.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/controls/size_field.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QJsonDocument>

namespace queenscope::test {

class LocalPageTest : public QObject {
    Q_OBJECT

    static void paste(Window& window, const QString& text)
    {
        QApplication::clipboard()->setText(text);
        window.press(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(window.scheduler().isIdle());
        window.activate();
    }

private slots:
    static void itSharesTheTabAndTheMenuOfWatch()
    {
        Window window;
        window.choose("annealing");
        QVERIFY(window.pages().isAt(LocalPage::pageType));
        window.click("solutions-page");
        window.click("watch-page");
        QVERIFY(window.pages().isAt(LocalPage::pageType));
        window.press(Qt::Key_4, Qt::AltModifier);
        QVERIFY(window.pages().isAt(WatchPage::pageType));
    }

    static void aPastedBoardIsTheStartAndALocalMinimumOffersARestart()
    {
        Window window;
        window.choose("hill-climbing");
        paste(window, "8 3 7 4 2 5 1 6");
        QVERIFY(window.comesToShow("local-sentence",
                                   "1 pair of queens attacks each other. This is a local minimum"));
        QVERIFY(!window.offers("sideways"));
        window.click("random-restart");
        QVERIFY(window.comesToShow("local-sentence", "at random"));
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(window.comesToShow("local-sentence", "local minimum"));
    }

    static void sidewaysMovesGoOnFromThePlateau()
    {
        Window window;
        window.choose("hill-climbing");
        window.press(Qt::Key_End);
        QVERIFY(window.comesToShow("local-sentence", "This is a plateau"));
        const auto stuck = window.pages().current().board();
        window.click("sideways");
        QVERIFY(window.pages().current().board() == stuck);
        window.press(Qt::Key_Right);
        QVERIFY(window.comesToShow("local-sentence", "A sideways move"));
        window.press(Qt::Key_Left);
        QVERIFY(window.pages().current().board() == stuck);
        window.press(Qt::Key_T);
        const auto json = QJsonDocument::fromJson(
            cli("local 8 --method hill-climbing --sideways 100 --trials 1000 --json").out.toUtf8());
        QVERIFY(window.comesToShow("trials-card", QString("%1 of 1,000 solved").arg(json["solved"].toInt())));
    }

    static void arrangingMovesAQueenButNoGivenOne()
    {
        Window window({problemWith(6, {"1,2"})});
        window.choose("min-conflicts");
        window.press(Qt::Key_A);
        auto& board = window.part<BoardEditor>("local-board");
        for (int row = 1; row <= 6; ++row)
            window.click(board, board.toWidget(board.grid().centreOf({row, 5})));
        QVERIFY(window.pages().current().board() == Board::fromColumns(std::array{2, 5, 5, 5, 5, 5}));
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_End);
        QVERIFY(window.pages().current().board()->holds({1, 2}));
    }

    static void aLargeBoardIsOnlyForThisPage()
    {
        Window window;
        window.choose("hill-climbing");
        window.press(Qt::Key_N, Qt::ControlModifier);
        window.type("20,000");
        window.press(Qt::Key_Return);
        window.press(Qt::Key_End);
        QVERIFY(window.comesToShow("local-sentence", "Solved in"));
        const LocalModel& model = window.pages().get<LocalPage>().model;
        QCOMPARE(model.run()->size(), 20'000);
        // A copy counts from 1, even while the window counts from 0.
        window.pages().get<WatchPage>().model.setLanguage(CodeLanguage::Python);
        window.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text().trimmed(), cli("local 20000").out.trimmed());
        window.press(Qt::Key_Home);
        window.press(Qt::Key_N);
        const auto& board = window.part<BoardEditor>("local-board");
        QVERIFY(board.box().contains(board.grid().rectOf(model.run()->attackedQueens().front())));
        QVERIFY(board.grid().cell() > 20 && !window.grab().isNull());
        window.click("solutions-page");
        QCOMPARE(window.part<QLineEdit>("size").text(), "8");
        QVERIFY(window.part("limit-note").isVisible());
    }

    static void aSlideKeepsItsRunAndWalksThroughIt()
    {
        Window window;
        window.choose("min-conflicts");
        emit window.findChild<SizeField*>()->chosen(500);
        QVERIFY(window.comesToShow("cost-chart", "move 0"));
        window.press(Qt::Key_Right);
        window.press(Qt::Key_Z);
        window.press(Qt::Key_M);
        window.press(Qt::Key_Right, {}, 2);
        QVERIFY(window.offers("end-walk"));
        window.press(Qt::Key_M, Qt::ShiftModifier);
        const Lesson lesson = window.lesson().lesson();
        QVERIFY(lessonFromJson(lessonToJson(lesson)) == lesson);
        QCOMPARE(LocalPage::pageType.queensOf(lesson.slides[0]), 500);

        window.press(Qt::Key_Home, Qt::ControlModifier);
        Stage stage(window.lesson().at(0), std::chrono::minutes(1), {});
        for (const Count step : {1, 2, 3}) {
            QCOMPARE(window.pages().current().step(), step);
            QCOMPARE(stage.frame().sentence, window.read("local-sentence"));
            QCOMPARE(stage.advance(), step < 3);
            window.press(Qt::Key_PageDown);
        }
        window.press(Qt::Key_PageUp);
        QCOMPARE(window.pages().current().step(), 2U);
    }

    static void aSlideThatIsAddedWithoutARunCanBeOpenedAgain()
    {
        for (const int size : {4, 2'000'000}) {
            // The small board has no run, and that of the large one is still being made.
            Window window({problemWith(4, {}, {"1,1", "1,2", "1,3", "1,4"})});
            window.choose("min-conflicts");
            window.pages().current().setQueens(size);
            for (const char* action : {"local-end", "local-step", "local-step", "add-slide"})
                window.choose(action);
            const Lesson saved = lessonFromJson(lessonToJson(window.lesson().lesson()));
            QCOMPARE(prepareLesson(saved, {}).slides.at(0).slide.step, 0U);
        }
    }

    static void aSlideThatCannotBeIsRefused()
    {
        for (const auto& [slide, cause] : {std::pair{R"("step": 99)", "move 99 is past the end"},
                                           {R"("size": 65)", "min-conflicts"},
                                           {R"("view": {"start": [1, 2]})", "a column for each row"},
                                           {R"("size": 10000001)", "from 1 to 10000000"}}) {
            QString error;
            try {
                prepareLesson(
                    lessonFromJson(QString(R"({"version": 2, "stops": [{"page": "local", %1}]})").arg(slide)),
                    {});
            } catch (const InputError& refusal) {
                error = QString::fromUtf8(causeOf(refusal));
            }
            QVERIFY2(error.contains(cause), qPrintable(error));
        }
    }

    static void theCommandPrintsASolutionThatCheckAcceptsOrSaysWhyItIsStuck()
    {
        const Scratch scratch;
        const QString solution = cli("local 30000").out;
        const Outcome right = runProgram(CLI_PROGRAM, {"check", scratch.write("right", solution.toUtf8())});
        QCOMPARE(right.code, 0);
        QVERIFY(right.out.contains("N = 30,000: a solution"));
        const QString twice = solution.trimmed() + ' ' + solution.section(' ', 0, 0);
        QCOMPARE(runProgram(CLI_PROGRAM, {"check", scratch.write("wrong", twice.toUtf8())}).code, 1);
        QCOMPARE(
            runProgram(CLI_PROGRAM, {"check", scratch.path("right"), scratch.write("four", "2 4 1 3")}).code,
            1);

        const Outcome stuck = cli(R"(local 8 --method hill-climbing --start "8 3 7 4 2 5 1 6")");
        QCOMPARE(stuck.code, 1);
        QVERIFY(stuck.out.isEmpty() && stuck.error.contains("local minimum"));
        QCOMPARE(cli("local 4 --given 1,3 --restarts 100").out, "3 1 4 2\n");
    }
};

const Suite<LocalPageTest> localPageTest;

} // namespace queenscope::test

#include "local_page_test.moc"
