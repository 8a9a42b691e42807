#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/window.h"

namespace queenscope::test {

namespace {

QString racersIn(const Window& window)
{
    QStringList lines;
    for (const char* racer : {"racer-1", "racer-2", "racer-3", "racer-4"})
        lines << window.read(racer);
    return lines.join('\n').trimmed();
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    static void racersAdvanceByTheSameUnitToTheFirstSolution()
    {
        Window window;
        window.press(Qt::Key_3, Qt::ControlModifier);
        window.press(Qt::Key_Right, {}, 5);
        QCOMPARE(racersIn(window), "Permutations: 5\nBacktracking: 5\nForward checking: 5\nExact cover: 5");
        window.press(Qt::Key_Plus, {}, 9);
        window.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(racersIn(window).contains("4th\nBacktracking: 113 3rd"), Window::patience);
        const QString played = racersIn(window);
        QVERIFY(window.comesToShow("race-totals",
                                   "Backtracking | 982 | 1 | 17,869 | 2,056 | 15,720 | 46,752 | – | 92"));
        QVERIFY(window.comesToShow("race-totals", "4,101 | 1,724 | 1,724 | 13,024 | 560 | 92"));
        window.press(Qt::Key_Home);
        window.press(Qt::Key_End);
        QTRY_VERIFY_WITH_TIMEOUT(racersIn(window).contains(played), Window::patience);
    }

    static void aRaceOfBillionsCanBeSkippedToItsEnd()
    {
        Settings settings = fullSettings();
        settings.compare = {
            .strategies = {Strategy::AnySquares, Strategy::Layers}, .unit = Unit::Steps, .toTheEnd = true};
        Window window(plain(8), settings);
        window.click("compare-page");
        window.click("race-finish");
        QTRY_VERIFY_WITH_TIMEOUT(
            racersIn(window).contains("Any squares: 14,520,928,487 2nd\nLayers: 2,979 1st"),
            Window::patience);
    }

    static void givensThatAttackEachOtherLeaveNothingToSkip()
    {
        Problem problem(8);
        problem.give({1, 1});
        problem.give({2, 2});
        for (const Unit unit : {Unit::Places, Unit::Checks}) {
            Settings settings = fullSettings();
            settings.compare.unit = unit;
            Window window({problem}, settings);
            window.click("compare-page");
            window.choose("race-finish");
            QVERIFY(window.scheduler().activities().empty());
        }
    }

    static void theLadderIsExactAndProbesCloseIn()
    {
        Window window;
        window.click("compare-page");
        window.click("size-section");
        QVERIFY(window.comesToShow("ladder", "= 4,426,165,368\nOne per row: Nᴺ = 16,777,216\nPermutations: "
                                             "N! = 40,320\nBacktracking nodes = 2,057\nSolutions = 92"));
        QVERIFY(window.comesToShow("profiles", "Exact cover: 1,199"));
        window.press(Qt::Key_Space);
        QVERIFY(window.comesToShow("probes", "After 1,000 probes"));
        QVERIFY(std::abs(window.read("probes").section("≈ ", 1).section(' ', 0, 0).remove(',').toInt() -
                         2'057) < 150);
        window.player().open({plain(21), std::nullopt});
        QVERIFY(window.comesToShow("ladder", "N! = 51,090,942,171,709,440,000\nBacktracking nodes = ≈"));
    }

    static void timesEveryMethodAndCanBeCancelled()
    {
        Window window(plain(9));
        window.click("compare-page");
        window.click("cores-section");
        window.click("time");
        QVERIFY(window.comesToShow("timings", "Every method timed found 352 solutions"));
        QCOMPARE(window.read("lanes"), "732 subtrees");

        window.player().open({plain(22), std::nullopt});
        window.press(Qt::Key_Space);
        QVERIFY(window.comesToShow("timings", "Timing Fast on 1 thread"));
        window.press(Qt::Key_Escape);
        QVERIFY(window.comesToShow("timings", "Each method counts"));
    }
};

const Suite<CompareTest> compareTest;

} // namespace queenscope::test

#include "compare_test.moc"
