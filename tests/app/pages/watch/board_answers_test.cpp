#include "app/lesson/lesson_format.h"
#include "app/pages/watch/watch_page.h"
#include "app/paint/files/encoding.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/cards/code_panel.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QMenu>

namespace queenscope::test {
namespace {

const WatchModel& watchOf(const Window& window)
{
    return window.pages().get<WatchPage>().model;
}

void hover(Window& window, const Canvas& canvas, QPointF point)
{
    QTest::mouseMove(window.windowHandle(), canvas.mapTo(&window, canvas.toWidget(point)));
}

void clickLine(Window& window, const QString& text)
{
    const auto& code = window.part<CodePanel>("code-panel");
    for (const CodeScene::Row& row : code.scene().rowsFrom(code.top())) {
        if (row.text.contains(text))
            return window.click(code, code.toWidget(row.place.center()));
    }
    QFAIL("the code has no such line");
}

void runToSquare(Window& window, Square square)
{
    const auto& board = window.part<BoardEditor>("board");
    window.click(board, board.toWidget(board.grid().centreOf(square)));
    auto& menu = window.part<QMenu>("square-menu");
    QVERIFY(menu.isVisible());
    QTest::keyClick(&menu, Qt::Key_Return);
    window.activate();
}

QImage pictureOf(const Snapshot& snapshot, Motion motion = {})
{
    return imageOfPicture(boardPicture(snapshot, {}, motion), {}, 1);
}

class BoardAnswersTest : public QObject {
    Q_OBJECT

private slots:
    static void theBoardKeepsItsPlaceThroughASearch()
    {
        for (const WatchLayout layout : allLayouts) {
            Settings settings;
            settings.watch = WatchView::laidOutAs(layout);
            Window window(plain(4), settings);
            const auto& board = window.part<BoardEditor>("board");
            const qreal side = board.grid().box.width();
            for (int step = 0; step < 33; ++step) {
                window.press(Qt::Key_Right);
                QApplication::processEvents();
                QCOMPARE(board.grid().box.width(), side);
                QCOMPARE(window.part("family-panel").isVisible(), window.now().step == 31);
            }
        }
    }

    static void everyStepMovesAndEndsAtRest()
    {
        const std::vector<Cursor> steps = everyStep(plain(4));
        for (std::size_t step = 1; step <= 32; ++step) {
            const Snapshot before = snapshotOf(steps[step - 1]);
            const Snapshot after = snapshotOf(steps[step]);
            const QImage halfway = pictureOf(after, {&before, 0.5});
            QVERIFY(halfway != pictureOf(before) && halfway != pictureOf(after));
            QCOMPARE(pictureOf(after, {&before, 1}), pictureOf(after));
        }
    }

    static void motionDelaysNoKey()
    {
        Window window(plain(4), Settings());
        window.press(Qt::Key_Right, {}, 9);
        window.press(Qt::Key_Left, {}, 3);
        QCOMPARE(window.now().step, 6U);
    }

    static void pointingInOnePanelLightsTheOthers()
    {
        Window window(plain(4));
        window.press(Qt::Key_Right, {}, 6);
        const auto& board = window.part<BoardEditor>("board");
        hover(window, board, board.grid().centreOf(Square{3, 3}));
        QCOMPARE(watchOf(window).pointed(), (Square{3, 3}));

        const auto& calls = window.part<Canvas>("calls-panel");
        const auto& lists = window.part<Canvas>("facts-panel");
        const auto& tree = window.part<Canvas>("tree-panel");
        const auto pictures = [&] {
            return mapped<QList<QImage>>(
                QList{"board", "calls-panel", "facts-panel", "tree-panel"},
                [&](const char* name) { return window.part(name).grab().toImage(); });
        };
        hover(window, tree, {1, 1});
        const QList<QImage> atRest = pictures();
        hover(window, calls, cardBody(calls.box()).topLeft() + QPointF(20, 8));
        QCOMPARE(watchOf(window).pointed(), (Square{1, 1}));
        const QList<QImage> lit = pictures();
        for (int panel = 0; panel < lit.size(); ++panel)
            QVERIFY(lit[panel] != atRest[panel]);
        hover(window, tree, {1, 1});
        hover(window, lists, cardBody(lists.box()).topLeft() + QPointF(10, 30));
        QCOMPARE(watchOf(window).pointed(), (Square{1, 1}));
        window.press(Qt::Key_Right);
        QVERIFY(!watchOf(window).pointed());
    }

    static void theKeyboardPointsToo()
    {
        Window window(plain(4));
        window.press(Qt::Key_Right);
        window.press(Qt::Key_Down, Qt::ShiftModifier, 2);
        QCOMPARE(watchOf(window).pointed(), (Square{2, 1}));
    }

    static void playStopsAtALineInBothDirections()
    {
        std::vector<Count> backtracks;
        for (const Cursor& cursor : everyStep(plain(4))) {
            if (cursor.kind() == EventKind::Backtrack)
                backtracks.push_back(cursor.step());
        }
        for (const int speed : {7, 10, Pace::fastest}) {
            Settings settings;
            settings.watch.pace.speed = speed;
            Window window(plain(4), settings);
            clickLine(window, "queens.pop()");
            for (const int stop : {0, 1, 2}) {
                window.press(Qt::Key_Space);
                QVERIFY(window.settle());
                QCOMPARE(window.now().step, backtracks[stop]);
            }
            window.press(Qt::Key_Space, Qt::ShiftModifier);
            QVERIFY(window.settle());
            QCOMPARE(window.now().step, backtracks[1]);
            clickLine(window, "queens.pop()");
            window.press(Qt::Key_Space);
            QVERIFY(window.settle());
            QCOMPARE(window.now().event.kind, EventKind::Solution);
        }
    }

    static void aSquareOffersToRunThere()
    {
        Window window(plain(4));
        runToSquare(window, {1, 2});
        QVERIFY(window.settle());
        QCOMPARE(window.now().event.square, (Square{1, 2}));
        const Count step = window.now().step;
        runToSquare(window, {1, 1});
        QVERIFY(window.comesToShow("sentence", "never tries that square"));
        QCOMPARE(window.now().step, step);
    }

    static void aFarSquareLeavesTheWindowFree()
    {
        Window window(plain(32));
        runToSquare(window, {1, 30});
        QVERIFY(window.player().jump());
        window.press(Qt::Key_Escape);
        QVERIFY(!window.player().jump());
    }

    static void runningToASquareEqualsWalking()
    {
        for (const Strategy strategy : allStrategies) {
            for (const Order order : allOrders) {
                const std::vector<Cursor> steps = everyStep(plain(4, strategy, order));
                for (std::size_t from = 0; from < steps.size(); from += steps.size() / 9 + 1) {
                    for (int part = 0; part < 16; ++part) {
                        const Square square{part / 4 + 1, part % 4 + 1};
                        const auto walked = std::find_if(
                            steps.begin() + static_cast<std::ptrdiff_t>(from) + 1, steps.end(),
                            [&](const Cursor& at) {
                                return (at.kind() == EventKind::Place || at.kind() == EventKind::Reject) &&
                                       at.event().square == square;
                            });
                        std::optional<Count> sought;
                        if (const auto goal = Goal::trialOf(square, steps[from])) {
                            Seeker seeker(steps[from], *goal, {});
                            if (seeker.advance(Seeker::sliceEffort()) == SeekStatus::Arrived)
                                sought = seeker.cursor().step();
                        }
                        QCOMPARE(sought,
                                 walked == steps.end() ? std::nullopt : std::optional(walked->step()));
                    }
                }
            }
        }
    }

    static void everythingFollowsASearchByColumns()
    {
        Window window(plain(4), Settings());
        window.choose("by-columns");
        window.press(Qt::Key_Right, {}, 6);
        QVERIFY(window.read("sentence").startsWith("Column 2, row 1 is under attack"));
        QVERIFY(window.read("code-panel").contains("safe(col, row)"));
        QVERIFY(window.read("calls-panel").contains("solve(col=2)"));
        QCOMPARE(window.pages().current().board().value().queens(), (std::vector<Square>{{1, 1}, {3, 2}}));
        window.press(Qt::Key_M);
        const Lesson saved = lessonFromJson(QString::fromUtf8(lessonToJson(window.lesson().lesson())));
        QCOMPARE(saved.slides.front().search.by, Axis::Column);
    }

    static void aStudentCrossesSquaresOut()
    {
        Window window(plain(4));
        window.choose("practice-page");
        const auto& page = window.pages().get<HandPage>();
        const auto& board = *window.pages().currentScreen().findChild<BoardEditor*>();
        window.click(board, board.toWidget(board.grid().centreOf(Square{2, 3})), Qt::RightButton);
        window.press(Qt::Key_Down);
        window.press(Qt::Key_X);
        QCOMPARE(page.hand.crosses(), (std::set<Square>{{2, 3}, {3, 3}}));
        QVERIFY(page.problem().isPlain());
        window.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(page.hand.crosses(), (std::set<Square>{{2, 3}}));
    }
};

const Suite<BoardAnswersTest> boardAnswersTest;

} // namespace
} // namespace queenscope::test

#include "board_answers_test.moc"
