#include "core/seek/census.h"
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
        const Census census = takeCensus(plain(16));
        QCOMPARE(census.profile, (std::vector<Natural>{1, 16, 210, 2236, 19688, 141812, 838816, 3998456,
                                                       15324708, 46358876, 108478966, 193892860, 260303408,
                                                       253897632, 171158018, 72002088, 14772512}));
        QCOMPARE(census.steps.toCount(), 19'178'647'471U);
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
