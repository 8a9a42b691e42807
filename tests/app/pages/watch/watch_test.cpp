#include "app/pages/watch/controls/watch_actions.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QClipboard>
#include <QDialog>
#include <QImage>
#include <QLineEdit>

#include <set>
#include <tuple>
#include <utility>

namespace queenscope::test {

class WatchTest : public QObject {
    Q_OBJECT

private slots:
    static void keysMoveThroughTheSearch()
    {
        Window window(plain(4));
        const std::vector<std::tuple<Qt::Key, Qt::KeyboardModifiers, Count>> moves{
            {Qt::Key_Right, {}, 1},
            {Qt::Key_Down, {}, 21},
            {Qt::Key_Left, {}, 20},
            {Qt::Key_Home, {}, 0},
            {Qt::Key_B, {}, 9},
            {Qt::Key_B, {}, 17},
            {Qt::Key_Up, {}, 20},
            {Qt::Key_B, Qt::ShiftModifier, 17},
            {Qt::Key_N, {}, 31},
            {Qt::Key_End, {}, 79},
            {Qt::Key_N, Qt::ShiftModifier, 48},
            {Qt::Key_N, Qt::ShiftModifier, 31},
        };
        for (const auto& [key, modifiers, step] : moves) {
            window.press(key, modifiers);
            QVERIFY(window.settle());
            QCOMPARE(window.now().step, step);
        }
    }

    static void revisionsAreSteppedThroughWithinAStep()
    {
        Window window(plain(4, Strategy::ArcConsistency));
        window.press(Qt::Key_U);
        window.press(Qt::Key_Right);
        const QString placed = window.read("sentence");
        QVERIFY2(placed.contains("Now they are revised"), qPrintable(placed));
        window.press(Qt::Key_Right);
        QVERIFY(window.now().phase == Phase::Revising && window.now().step == 1);
        window.press(Qt::Key_Left);
        QCOMPARE(window.read("sentence"), placed);
    }

    static void aDeadEndPromisesNoMoveToAQueenWhoMayBeJumpedOver()
    {
        for (const Strategy strategy : {Strategy::Backtracking, Strategy::Backjumping}) {
            Window window(plain(7, strategy));
            window.player().goTo(Goal::step(22));
            QVERIFY(window.comesToShow("sentence", "Dead end"));
            QCOMPARE(window.read("sentence").contains("must move"), strategy == Strategy::Backtracking);
        }
    }

    static void everyPanelShowsTheSameStep()
    {
        Window window(plain(6));
        window.player().goTo(Goal::step(464));
        window.press(Qt::Key_Right);
        QVERIFY(window.awaitTotals());
        QCOMPARE(window.read("code-panel"), "if collides(row, column): continue");
        QCOMPARE(window.read("facts-panel"), "Columns: 3 6 2\nDiag+: 4 8 5\nDiag−: -2 -4 1");
        QCOMPARE(window.read("calls-panel"),
                 "solve(1) at 3 still to try: 4–6\nsolve(2) at 6 nothing left to try\n"
                 "solve(3) at 2 still to try: 3–6\nsolve(4) at 4 still to try: 5, 6");
        QCOMPARE(window.read("counters"), "step: 465 of 1,051\nsquares tested: 399\nplacements so far: "
                                          "68\nbacktracks: 65\nsolutions: 1 of 4");
        QVERIFY(window.read("board").startsWith("Queens: 1,3 2,6 3,2. Row 4, column 4 is under attack"));
        window.press(Qt::Key_Home);
        QVERIFY(window.read("board").startsWith("No queens. Put 6 queens"));
    }

    static void spacePlaysUpToTheFirstSolution()
    {
        Window window;
        window.press(Qt::Key_Plus, {}, 9);
        window.press(Qt::Key_Space);
        QVERIFY(window.settle());
        QCOMPARE(window.now().step, 982U);
        QVERIFY(window.part("family-panel").isVisible());
    }

    static void aPreviewLastsUntilTheNextStep()
    {
        Window window;
        window.press(Qt::Key_N);
        QVERIFY(window.settle());
        window.press(Qt::Key_F);
        QVERIFY(window.read("sentence").startsWith("Preview: reflected left to right"));
        window.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "8 4 1 3 6 2 7 5");
        window.press(Qt::Key_R);
        QCOMPARE(window.pages().get<WatchPage>().view().preview, Transform::ReflectAntidiagonal);
        window.press(Qt::Key_Right);
        QCOMPARE(window.pages().get<WatchPage>().view().preview, Transform::Identity);
        QVERIFY(window.part("tree-panel").isVisible());
    }

    static void keysWorkAfterAClickOnAnyControl()
    {
        Window window;
        for (const char* control : {"more-queens", "no-spoilers", "restart", "size", "speed", "zoom-in"}) {
            const QWidget& widget = window.part(control);
            window.click(widget, widget.rect().center());
            const Count before = window.now().step;
            window.press(Qt::Key_Right);
            QCOMPARE(window.now().step, before + 1);
        }
    }

    static void theSizeCanBeTypedInMidRun()
    {
        Window window(plain(30));
        window.press(Qt::Key_Space);
        window.press(Qt::Key_N, Qt::ControlModifier);
        window.type("12");
        window.press(Qt::Key_Return);
        QCOMPARE(window.now().size(), 12);
        QVERIFY(window.now().step == 0 && !window.player().isPlaying());
        window.press(Qt::Key_N, Qt::ControlModifier);
        window.type("65");
        window.press(Qt::Key_Return);
        QCOMPARE(window.part<QLineEdit>("size").text(), "12");
    }

    static void escapeStopsALongJumpWhereItIs()
    {
        Window window(plain(40));
        window.press(Qt::Key_End);
        QTRY_VERIFY(window.now().step > 0);
        QVERIFY(window.read("sentence").contains("Esc stops"));
        const Count shown = window.now().step;
        window.press(Qt::Key_Escape);
        QVERIFY(!window.player().jump() && window.now().step >= shown);
        const Count stopped = window.now().step;
        window.press(Qt::Key_Left);
        QCOMPARE(window.now().step, stopped - 1);
        // The window closes with this one under way, which would otherwise never end.
        window.press(Qt::Key_End);
        QVERIFY(window.player().jump());
    }

    static void goesToATypedStep()
    {
        Window window(plain(8, Strategy::AnySquares));
        window.press(Qt::Key_G, Qt::ControlModifier);
        auto* dialog = Window::dialog();
        QVERIFY(dialog != nullptr);
        auto* field = dialog->findChild<QLineEdit*>();
        for (const char* text : {"soon", "14,520,928,488", "1,398,518,977"}) {
            QVERIFY(dialog->isVisible());
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
        }
        QVERIFY(window.settle());
        QCOMPARE(window.now().event.kind, EventKind::Solution);
    }

    static void editsTheProblemByMouseAndKeyboard()
    {
        Window window;
        auto& board = window.part<BoardEditor>("board");
        const auto clickSquare = [&](Square square, Qt::MouseButton button) {
            window.click(board, board.toWidget(board.grid().centreOf(square)), button);
        };
        clickSquare({5, 2}, Qt::LeftButton);
        QVERIFY(window.now().search.problem.isPlain());
        window.part("square-menu").close();
        window.activate();
        window.press(Qt::Key_E);
        clickSquare({5, 2}, Qt::LeftButton);
        clickSquare({4, 3}, Qt::RightButton);
        window.press(Qt::Key_Right);
        window.press(Qt::Key_Space);
        QCOMPARE(window.now().search.problem, problemWith(8, {"b4", "d5"}, {"4,3"}));

        window.press(Qt::Key_Down);
        window.press(Qt::Key_Q);
        window.press(Qt::Key_Escape);
        window.press(Qt::Key_Right);
        QVERIFY(window.read("sentence").startsWith("No search can start"));
        QCOMPARE(window.now().step, 0U);

        window.press(Qt::Key_Z, Qt::ControlModifier);
        window.press(Qt::Key_N);
        QVERIFY(window.settle());
        QCOMPARE(toText(window.now().board(), BoardFormat::Chess), "a7 b4 c2 d5 e8 f1 g3 h6");
        window.click("clear-squares");
        QVERIFY(window.now().search.problem.isPlain() && !window.part("problem-chip").isVisible());
    }

    static void eachSwitchChangesTheBoard()
    {
        Window window;
        window.player().goTo(Goal::step(45));
        for (const char* action : {"rays", "numbers", "shading"}) {
            const QImage before = window.part("board").grab().toImage();
            window.choose(action);
            QVERIFY2(window.part("board").grab().toImage() != before, action);
        }
    }

    static void everyStrategyDrawsEveryKindOfStep()
    {
        Settings still = fullSettings();
        still.animate = false;
        Window window(plain(4), still);
        auto& board = window.part<BoardEditor>("board");
        // The squares alone, and the code: neither holds a counter or a sentence.
        const auto pictures = [&](std::optional<Square> square) {
            const QRectF part = square ? board.grid().rectOf(*square) : board.grid().box;
            return std::pair(
                board.grab({board.toWidget(part.topLeft()), board.toWidget(part.bottomRight())}).toImage(),
                window.part("code-panel").grab().toImage());
        };
        for (const Strategy strategy : allStrategies) {
            window.choose(name(strategy).data());
            std::set<EventKind> drawn{EventKind::Start};
            for (const Cursor& cursor : everyStep(plain(4, strategy))) {
                const Event event = cursor.event();
                if (!drawn.insert(event.kind).second)
                    continue;
                const auto square = event.hasSquare() ? std::optional(event.square) : std::nullopt;
                window.player().goTo(Goal::step(cursor.step() - 1));
                QVERIFY(window.settle());
                const auto before = pictures(square);
                window.press(Qt::Key_Right);
                const auto after = pictures(square);
                const std::string which = std::string(name(strategy)) + ", " + std::string(name(event.kind));
                QVERIFY2(after.first != before.first || event.kind == EventKind::Done, which.c_str());
                QVERIFY2(after.second != before.second, which.c_str());
            }
            // All have a place, a solution, a backtrack and an end. All but bitboard reject or fail as well.
            QCOMPARE(drawn.size(), strategy == Strategy::Bitboard ? 5U : 6U);
        }
    }
};

const Suite<WatchTest> watchTest;

} // namespace queenscope::test

#include "watch_test.moc"
