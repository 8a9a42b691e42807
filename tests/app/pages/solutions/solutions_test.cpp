#include "app/pages/solutions/controls/gallery_panel.h"
#include "app/widgets/cards/board_editor.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

#include <QClipboard>

namespace queenscope::test {

class SolutionsTest : public QObject {
    Q_OBJECT

    static QString numbersOnScreen(const Window& window)
    {
        QStringList numbers;
        for (const GalleryModel::Entry& entry : window.pages().get<SolutionsPage>().model.screen())
            numbers << QString::number(entry.number.value_or(0));
        return numbers.join(' ');
    }

private slots:
    static void filtersChooseWhatTheGalleryShows()
    {
        Window window;
        window.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(window.comesToShow(
            "gallery", "92 solutions in 12 families: 11 families of 8 and 1 family of 4\n1–12 of 92"));
        window.press(Qt::Key_2, Qt::AltModifier);
        QTRY_COMPARE(numbersOnScreen(window), "1 2 5 6 7 8 9 10 11 14 17 18");
        window.press(Qt::Key_5, Qt::AltModifier);
        QTRY_COMPARE(numbersOnScreen(window), "14");
        QVERIFY(
            window.comesToShow("solution", "Solution 14 of 92\n3 5 2 8 1 7 4 6\nUnchanged by a half turn"));
        window.press(Qt::Key_1, Qt::AltModifier);
        window.press(Qt::Key_5, Qt::AltModifier);
        QTRY_COMPARE(numbersOnScreen(window), "14 38 55 79");
        window.press(Qt::Key_6, Qt::AltModifier);
        QVERIFY(window.comesToShow("gallery", "No solution is of this kind"));
    }

    static void aScreenTooDearForOneAnswerFillsOverSeveral()
    {
        Scheduler scheduler;
        SolutionIndex index(scheduler);
        index.open(Problem(33), {false, SymmetryClass::QuarterTurn});
        const auto isFull = [&] {
            index.totals().countAnyway("Counting");
            return index.boards(1, 130).size() == 130;
        };
        QVERIFY(QTest::qWaitFor(isFull, Window::patience));
        const std::vector<Board> screen = index.boards(1, 130);
        QVERIFY(std::ranges::is_sorted(screen, {}, &Board::queens));
        QCOMPARE(std::ranges::adjacent_find(screen), screen.end());
        for (const Board& board : screen)
            QVERIFY(isSolution(board) && image(board, Transform::RotateRight) == board);
        QCOMPARE(index.boards(130, 1), std::vector{screen.back()});
    }

    static void theKeyboardBrowsesAndGoingToAReflectionIsItsOwnAction()
    {
        Window window;
        window.click("solutions-page");
        window.press(Qt::Key_Down, {}, 3);
        window.press(Qt::Key_Right);
        QVERIFY(window.comesToShow("solution", "Solution 14 of"));
        const GalleryModel& gallery = window.pages().get<SolutionsPage>().model;
        const auto stayingPut = [&] {
            return std::tuple(numbersOnScreen(window), gallery.view().board,
                              gallery.numberOf(Transform::RotateRight));
        };
        const auto before = stayingPut();
        window.press(Qt::Key_F);
        QVERIFY(window.comesToShow("solution", "Solution 79 of"));
        QVERIFY(stayingPut() == before);
        window.click("go-to-turned");
        QTRY_VERIFY(numbersOnScreen(window).contains("79"));
        window.press(Qt::Key_P);
        QVERIFY(window.comesToShow("solution", "The outer ring alone: Still unchanged by the half turn"));
        window.press(Qt::Key_End);
        QVERIFY(window.comesToShow("solution", "Solution 92 of"));
        window.choose("fen");
        QCOMPARE(QApplication::clipboard()->text(), "7Q/3Q4/Q7/2Q5/5Q2/1Q6/6Q1/4Q3");
        window.press(Qt::Key_Minus, {}, 2);
        QVERIFY(window.pages().get<SolutionsPage>().model.screen().size() > 12 &&
                numbersOnScreen(window).endsWith("92"));
    }

    static void goesToWatchAndBack()
    {
        Window window(plain(8, Strategy::Layers));
        window.click("solutions-page");
        window.pages().get<SolutionsPage>().model.choose(60);
        QVERIFY(window.comesToShow("solution", "Solution 60 of"));
        const auto board = window.pages().get<SolutionsPage>().view().board;
        window.click("watch-found");
        QVERIFY(window.settle() && window.pages().isAt(WatchPage::pageType));
        QCOMPARE(window.now().search.strategy, Strategy::Backtracking);
        QCOMPARE(window.now().board(), board);
        QVERIFY(window.comesToShow("sentence", "60th found · #60"));

        window.choose("descending");
        window.press(Qt::Key_N);
        QVERIFY(window.comesToShow("sentence", "1st found · #60"));
        window.press(Qt::Key_F);
        window.press(Qt::Key_G);
        QVERIFY(window.pages().isAt(SolutionsPage::pageType));
        QVERIFY(window.comesToShow("solution", "Solution 33 of"));
    }

    static void naucksPuzzleIsTwoClicks()
    {
        Window window;
        window.click("solutions-page");
        auto& board = window.part<BoardEditor>("solution");
        for (const char* square : {"b4", "d5"})
            window.click(board, board.toWidget(board.grid().centreOf(readSquare(square, 8))));
        QVERIFY(window.comesToShow("gallery", "1–2 of 2"));
        const auto& screen = window.pages().get<SolutionsPage>().model.screen();
        QCOMPARE(toText(screen.at(0).board, BoardFormat::Chess), "a7 b4 c2 d5 e8 f1 g3 h6");
        QCOMPARE(toText(screen.at(1).board, BoardFormat::Chess), "a6 b4 c1 d5 e8 f2 g7 h3");
        window.press(Qt::Key_H);
        QVERIFY(window.comesToShow("heat", "2 solutions"));
        window.click(board, board.toWidget(board.grid().centreOf({5, 5})));
        QVERIFY(window.comesToShow("gallery", "attack each other"));
    }

    static void changingTheSizeInMidCountLeavesNothingStale()
    {
        Window window(plain(17));
        window.click("solutions-page");
        QVERIFY(window.comesToShow("gallery", "found so far"));
        window.press(Qt::Key_BracketLeft, {}, 5);
        QVERIFY(window.comesToShow(
            "gallery",
            "14,200 solutions in 1,787 families: 1,765 families of 8, 18 families of 4 and 4 families of 2"));
        QVERIFY(std::ranges::all_of(window.pages().get<SolutionsPage>().model.screen(),
                                    [](const auto& entry) { return entry.board.size() == 12; }));
        auto& gallery = window.part<GalleryPanel>("gallery");
        window.click(gallery, gallery.toWidget(gallery.scrollTrack().bottomLeft() + QPointF(4, -2)));
        QVERIFY(window.comesToShow("gallery", "–14,200 of 14,200"));
    }

    static void endFollowsACountToTheLastFamily()
    {
        Window window(plain(15));
        window.click("solutions-page");
        window.press(Qt::Key_2, Qt::AltModifier);
        window.press(Qt::Key_End);
        QVERIFY(window.comesToShow("solution", "family 285,053"));
        window.press(Qt::Key_R);
        QVERIFY(window.comesToShow("solution", "family 285,053"));
    }

    static void saysWhyThereAreNone()
    {
        Window window(plain(3));
        window.click("solutions-page");
        QVERIFY(window.comesToShow("gallery", "Three queens have no solution"));
        Problem shut(40);
        for (int column = 1; column <= 40; ++column)
            shut.block({40, column});
        window.player().open({{shut}, std::nullopt});
        QVERIFY(window.comesToShow("gallery", "No solution fits"));
    }

    static void aLargeBoardHasEndlessSolutionsWithNoNumbers()
    {
        const Problem problem = problemWith(64, {"9,9"}, {"1,2"});
        Window window({problem});
        window.click("solutions-page");
        QVERIFY(window.comesToShow("gallery", "by estimate\nFound at random"));
        QVERIFY(window.comesToShow("solution", "A solution with no number"));
        const GalleryModel& gallery = window.pages().get<SolutionsPage>().model;
        QVERIFY(QTest::qWaitFor(
            [&] {
                window.press(Qt::Key_End);
                return gallery.position() > 200U;
            },
            Window::patience));
        QVERIFY(std::ranges::all_of(gallery.screen(), [&](const GalleryModel::Entry& entry) {
            return isSolution(entry.board) && problem.admits(entry.board) && !entry.number;
        }));
        const Board chosen = gallery.view().board.value();
        window.press(Qt::Key_R);
        window.press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(readBoard(QApplication::clipboard()->text().toStdString()),
                 image(chosen, Transform::RotateRight));
    }

    static void theTimeToCountALargeBoardIsNoLessThanItsSolutionsNeed()
    {
        Window window(plain(40));
        window.click("solutions-page");
        const GalleryModel& gallery = window.pages().get<SolutionsPage>().model;
        QVERIFY(QTest::qWaitFor([&] { return gallery.counting().isOffered(); }, Window::patience));
        // There are some 10³², and no machine finds 10¹⁰ a second.
        QVERIFY(gallery.counting().secondsLeft > 1e22);
    }

    static void aCountStoppedAtOnceClaimsNoTime()
    {
        Window window(plain(45));
        window.choose("solutions-page");
        const GalleryModel& gallery = window.pages().get<SolutionsPage>().model;
        window.pages().current().stopCounting();
        QVERIFY(gallery.counting().isOffered() && gallery.counting().secondsLeft.value_or(1e30) > 1e22);
    }

    static void solutionsFoundAtRandomPassTheFilter()
    {
        Window window(plain(60));
        window.click("solutions-page");
        window.press(Qt::Key_6, Qt::AltModifier);
        const GalleryModel& gallery = window.pages().get<SolutionsPage>().model;
        QVERIFY(QTest::qWaitFor(
            [&] { return std::ssize(gallery.screen()) == gallery.rows() * gallery.view().columns; },
            Window::patience));
        for (const GalleryModel::Entry& entry : gallery.screen())
            QCOMPARE(symmetryClass(entry.board), SymmetryClass::QuarterTurn);
    }
};

const Suite<SolutionsTest> solutionsTest;

} // namespace queenscope::test

#include "solutions_test.moc"
