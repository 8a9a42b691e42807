#include "core/browse/filter.h"
#include "core/count/count_plan.h"
#include "core/seek/exact_size.h"
#include "core/seek/seeker.h"
#include "core/seek/solve.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

namespace queenscope::test {

class LargeTest : public QObject {
    Q_OBJECT

private slots:
    static void sixteenQueensHaveKnuthsProfile()
    {
        const ExactSize exact = countExactSize(plain(16));
        QCOMPARE(exact.profile, (std::vector<Natural>{1, 16, 210, 2236, 19688, 141812, 838816, 3998456,
                                                      15324708, 46358876, 108478966, 193892860, 260303408,
                                                      253897632, 171158018, 72002088, 14772512}));
        QCOMPARE(exact.steps.toCount(), 19'178'647'471U);
    }

    static void farStepsOfSixteenQueens()
    {
        TotalsTable table;
        const auto at = [&](const Goal& goal) {
            Seeker seeker(Cursor(plain(16)), goal, table);
            seeker.finish();
            table = seeker.table();
            return seeker.cursor();
        };
        QCOMPARE(at(Goal::step(4'294'967'297)).event(), (Event{EventKind::Reject, {11, 12}}));
        QCOMPARE(at(Goal::step(10'000'000'000)).event(), (Event{EventKind::Reject, {13, 16}}));
        QCOMPARE(at(Goal::step(19'178'647'471)).kind(), EventKind::Done);
        QCOMPARE(toText(at(Goal::solution(10'000'000)).board()), "11 2 6 12 16 4 1 3 13 9 7 14 10 15 5 8");
    }

    static void classCountsHoldToSeventeenQueens()
    {
        // Families of each class from N = 4, as in OEIS A002562, A032522 and A033148.
        const std::vector<std::array<Count, 4>> known{{0, 0, 1},
                                                      {1, 0, 1},
                                                      {0, 1, 0},
                                                      {4, 2, 0},
                                                      {11, 1, 0},
                                                      {42, 4, 0},
                                                      {89, 3, 0},
                                                      {329, 12, 0},
                                                      {1'765, 18, 4},
                                                      {9'197, 32, 4},
                                                      {45'647, 105, 0},
                                                      {284'743, 310, 0},
                                                      {1'846'189, 734, 32},
                                                      {11'975'869, 2'006, 64}};
        int size = 4;
        for (const auto& families : known) {
            const ClassCounts expected{{8 * families[0], 4 * families[1], 2 * families[2], 0}, families};
            for (const Method method : allMethods) {
                if (size <= std::array{17, 14, 15, 12, 12, 12}.at(static_cast<std::size_t>(method)))
                    QCOMPARE(runCount(CountPlan({Problem(size), method, true, {}}), 1 + size % 3).sum,
                             expected);
            }
            for (std::size_t i = 0; i < 3 && size <= 16; ++i) {
                Seeker seeker(browsingCursor(Problem(size), {true, allSymmetryClasses.at(i)}), Goal::end());
                seeker.finish();
                QCOMPARE(seeker.cursor().seen().solutions, families.at(i));
            }
            ++size;
        }
    }

    static void farSolutionsAndFamilies()
    {
        const auto at = [](Filter filter, Count number) {
            Seeker seeker(browsingCursor(Problem(16), filter), Goal::solution(number));
            seeker.finish();
            return toText(seeker.cursor().board());
        };
        QCOMPARE(at({}, 10'000'000), "11 2 6 12 16 4 1 3 13 9 7 14 10 15 5 8");
        QCOMPARE(at({true, {}}, 1'000'000), "3 10 12 2 6 1 11 13 16 4 8 15 9 14 5 7");
    }

    static void farPlacesOfSearchesWithNoEndInReach()
    {
        Seeker seeker(Cursor(plain(30)), Goal::step(1'000'000'000));
        QCOMPARE(seeker.finish(), SeekStatus::Arrived);
        QCOMPARE(seeker.cursor().event(), (Event{EventKind::Reject, {24, 2}}));
        QCOMPARE(toText(firstSolution(plain(20)).value_or(Board())),
                 "1 3 5 2 4 13 15 12 18 20 17 9 16 19 8 10 7 14 6 11");
    }
};

const Suite<LargeTest> largeTest;

} // namespace queenscope::test

#include "large_test.moc"
