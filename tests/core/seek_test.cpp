#include "core/search/checks.h"
#include "core/seek/estimate.h"
#include "core/seek/exact_size.h"
#include "core/seek/seeker.h"
#include "core/seek/solve.h"
#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

namespace queenscope::test {

class SeekTest : public QObject {
    Q_OBJECT

    static Seeker sought(const Cursor& from, const Goal& goal, const TotalsTable& table = {})
    {
        Seeker seeker(from, goal, table);
        seeker.finish();
        return seeker;
    }

private slots:
    static void checksAgreeWithSeparatePrograms()
    {
        for (const auto& [strategy, checks] :
             {std::pair{Strategy::Backtracking, std::array<Count, 5>{84, 405, 2016, 9297, 46752}},
              {Strategy::Backjumping, {84, 405, 1828, 8230, 41128}},
              {Strategy::ForwardChecking, {76, 282, 964, 3338, 13024}}}) {
            for (int size = 4; size <= 8; ++size)
                QCOMPARE(countChecks(plain(size, strategy), {}).value(), checks.at(size - 4));
        }
    }

    static void seekingEqualsWalking()
    {
        for (const Strategy strategy : allStrategies) {
            QVERIFY(rc::check(std::string(name(strategy)), [&] {
                const std::vector<Cursor> steps = everyStep(anySearch(strategy));
                TotalsTable table;
                for (int i = 0; i < 4; ++i) {
                    const Cursor& wanted = anyOf(steps);
                    Seeker seeker(anyOf(steps), Goal::step(wanted.step()), table);
                    // Slices of any size, down to a single step.
                    const auto effort = Effort{1} << anyInt(0, 22);
                    while (seeker.advance(effort) == SeekStatus::Underway)
                        RC_ASSERT(seeker.cursor() == steps.at(seeker.cursor().step()));
                    RC_ASSERT(seeker.status() == SeekStatus::Arrived && seeker.cursor() == wanted);
                    table = seeker.table();
                }
            }));
        }
    }

    static void seekingEqualsWalkingWhereSubtreesAreSplit()
    {
        for (const Search& search :
             {plain(13), plain(10, Strategy::ExactCover), plain(11, Strategy::Layers),
              Search{problemWith(11, {}, {"3,1", "3,11"}), Strategy::FewestFirst, Order::Descending}}) {
            TotalsTable table;
            for (Cursor walker(search); walker.forward();) {
                if (walker.step() % (search.strategy == Strategy::Backtracking ? 7'000'003 : 5'003) != 0 &&
                    walker.kind() != EventKind::Done)
                    continue;
                const Seeker seeker = sought(Cursor(search), Goal::step(walker.step()), table);
                QCOMPARE(seeker.cursor(), walker);
                table = seeker.table();
            }
            QVERIFY(table.isComplete());
        }
    }

    static void reachesSolutionsNodesAndReturns()
    {
        QVERIFY(rc::check([] {
            const std::vector<Cursor> steps = everyStep(anySearch(anyOf(allStrategies)));
            const Cursor& from = anyOf(steps);
            for (const Cursor& at : steps) {
                if (at.kind() != EventKind::Solution)
                    continue;
                RC_ASSERT(sought(from, Goal::solution(at.seen().solutions)).cursor() == at);
                RC_ASSERT(sought(from, Goal::finding(at.board(), at.path()).value()).cursor() == at);
            }
            RC_ASSERT(sought(from, Goal::solution(steps.back().seen().solutions + 1)).status() ==
                      SeekStatus::RanOut);

            const auto returned =
                std::find_if(steps.begin() + static_cast<std::ptrdiff_t>(from.step()), steps.end() - 1,
                             [&](const Cursor& at) { return at.path().depth() < from.path().depth(); });
            RC_ASSERT(sought(from, Goal::returnFrom(from)).cursor() == *returned);

            if (const Cursor& at = anyOf(steps);
                at.kind() == EventKind::Place || at.kind() == EventKind::Reject) {
                const std::vector<Square> queens = at.path().queens();
                std::vector<Square> node(queens.end() - at.path().depth(), queens.end());
                if (at.kind() == EventKind::Reject)
                    node.push_back(at.lastTried());
                RC_ASSERT(sought(from, Goal::node(node)).cursor() == at);
            }
        }));
    }

    static void anExactSizeEqualsAWalk()
    {
        for (const Strategy strategy : allStrategies) {
            QVERIFY(rc::check(std::string(name(strategy)), [&] {
                const Search search = anySearch(strategy);
                std::vector<Natural> profile(Path(search).queensLeft() + 1);
                profile[0] = 1;
                Cursor cursor(search);
                while (cursor.forward()) {
                    if (cursor.kind() == EventKind::Place)
                        profile[cursor.path().depth()] += 1;
                }
                const ExactSize exact = countExactSize(search);
                RC_ASSERT(exact.steps == cursor.step() && exact.profile == profile);
                RC_ASSERT(exact.rejects == cursor.seen().rejects && exact.fails == cursor.seen().fails);
                RC_ASSERT(exact.solutions == cursor.seen().solutions);
            }));
        }
        QCOMPARE(countExactSize(plain(13)).solutions.toCount(), 73'712U);
        QCOMPARE(countExactSize(plain(10, Strategy::Layers)).places.toCount(), 12'865U);
    }

    static void formulasSizeTheBlindSearches()
    {
        QCOMPARE(countExactSize(plain(10, Strategy::AnySquares)).profile.back().toCount(),
                 17'310'309'456'440U);
        QCOMPARE(countExactSize(plain(10, Strategy::OnePerRow)).profile.back().toCount(), 10'000'000'000U);
        QCOMPARE(countExactSize(plain(10, Strategy::Permutations)).profile.back().toCount(), 3'628'800U);
        QCOMPARE(countExactSize(plain(10)).places.toCount(), 35'538U);
        const Cursor start(plain(8, Strategy::AnySquares));
        QCOMPARE(sought(start, Goal::solution(1)).cursor().step(), 1'398'518'977U);
        QCOMPARE(sought(start, Goal::end()).cursor().step(), 14'520'928'487U);
    }

    static void permutationsWithABlockedDiagonalAreDerangements()
    {
        Problem problem(10);
        for (int i = 1; i <= 10; ++i)
            problem.block({i, i});
        QCOMPARE(countExactSize({problem, Strategy::Permutations}).profile.back().toCount(), 1'334'961U);
    }

    static void stepsBeyondSixtyFourBitsAreRefusedNotWrapped()
    {
        const Cursor start(plain(20, Strategy::OnePerRow));
        QCOMPARE(Path(start.search()).rules().formula(start.path())->profile.back().toText(),
                 "104857600000000000000000000");
        QCOMPARE(sought(start, Goal::solution(1)).status(), SeekStatus::TooFar);
        QCOMPARE(sought(start, Goal::end()).status(), SeekStatus::TooFar);
        Cursor last = sought(start, Goal::step(Cursor::lastStep)).cursor();
        QCOMPARE(last.step(), Cursor::lastStep);
        QVERIFY(!last.forward() && last.backward());
    }

    static void aNearStepOfAHugeSearchCostsLittle()
    {
        for (const Strategy strategy : {Strategy::Backtracking, Strategy::ExactCover}) {
            const Seeker seeker = sought(Cursor(plain(30, strategy)), Goal::step(100'000));
            QCOMPARE(seeker.cursor(), walkedTo(plain(30, strategy), 100'000));
            QVERIFY(seeker.spent() < 2 * 100'000 * stepEffort(seeker.cursor().path()));
        }
    }

    static void aTableStaysWithinItsBudget()
    {
        const std::vector<TotalsTable> leaves(1000, TotalsTable({.places = 3}));
        const TotalsTable middle = TotalsTable().withChildren({.places = 1000}, leaves);
        const TotalsTable large = TotalsTable().withChildren({.places = 200}, std::vector(200, middle));
        QVERIFY(large.entries() > TotalsTable::maxEntries);
        QCOMPARE(large.trimmed().entries(), 201U);
        QCOMPARE(large.trimmed().child(7).totals(), middle.totals());
    }

    static void probesCloseInOnTheTrueSize()
    {
        Estimator estimator(plain(8), 7);
        for (int i = 0; i < 20'000; ++i)
            estimator.throwProbe();
        const Mean& steps = estimator.estimate().steps;
        const double error = steps.standardError().value_or(0);
        QVERIFY(error > 0 && error < 179);
        QVERIFY(std::abs(steps.value() - 17'869) < 4 * error);
    }

    static void solvesEveryPlainSizeAndTheHardPair()
    {
        std::vector<Problem> problems{problemWith(59, {}, {"59,59"}), problemWith(64, {"61,58"}), Problem(1)};
        for (int size = 4; size <= maxSize; ++size)
            problems.emplace_back(size);
        for (const Problem& problem : problems) {
            const auto solution = quickSolution(problem, [](Count steps) { return steps < 300'000; });
            QVERIFY(solution && problem.admits(*solution) && conflicts(solution->queens()).empty());
            QCOMPARE(std::ssize(solution->queens()), problem.size());
        }
        for (const Problem& problem :
             {Problem(2), Problem(3), problemWith(8, {"a1", "b3"}), problemWith(6, {"1,1"})})
            QVERIFY(!quickSolution(problem));
    }
};

const Suite<SeekTest> seekTest;

} // namespace queenscope::test

#include "seek_test.moc"
