#include "core/search/snapshot.h"
#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

#include <set>

namespace queenscope::test {

class CursorTest : public QObject {
    Q_OBJECT

private slots:
    static void searchesHaveTheirKnownSizes()
    {
        struct Known {
            Strategy strategy = {};
            int size = 0;
            Count steps = 0;
            Totals totals;
            Count firstSolution = 0;
        };
        for (const Known& known : std::initializer_list<Known>{
                 {Strategy::AnySquares, 4, 6'579, {2'379, 0, 1'818, 2}, 2'545},
                 {Strategy::OnePerRow, 4, 937, {340, 0, 254, 2}, 419},
                 {Strategy::Permutations, 4, 153, {64, 0, 22, 2}, 67},
                 {Strategy::Backtracking, 4, 79, {16, 44, 0, 2}, 31},
                 {Strategy::Permutations, 8, 259'521, {109'600, 0, 40'228, 92}, 18'295},
                 {Strategy::Backtracking, 8, 17'869, {2'056, 13'664, 0, 92}, 982},
                 {Strategy::Bitboard, 8, 4'205, {2'056, 0, 0, 92}, 219},
                 {Strategy::ForwardChecking, 8, 4'101, {1'724, 0, 560, 92}, 204},
                 {Strategy::FewestFirst, 8, 3'105, {1'360, 0, 292, 92}, 166},
                 {Strategy::ExactCover, 8, 2'743, {1'198, 0, 254, 92}, 141},
                 {Strategy::Layers, 8, 2'979, {1'229, 0, 508, 12}, 158},
             }) {
            Cursor cursor(plain(known.size, known.strategy));
            QVERIFY(walkToNextSolution(cursor));
            QCOMPARE(cursor.step(), known.firstSolution);
            const Cursor end = walkedTo(cursor.search(), tooMany);
            QCOMPARE(end.step(), known.steps);
            QCOMPARE(end.seen(), known.totals);
        }
    }

    static void findsTheFirstSolutionOfEightQueens()
    {
        const Cursor cursor = walkedTo(plain(8), 982);
        QCOMPARE(toText(cursor.board()), "1 5 8 6 3 7 2 4");
        QCOMPARE(cursor.seen().tested(), 876U);
        QCOMPARE(cursor.seen().places, 113U);
        Cursor descending(plain(8, Strategy::Backtracking, Order::Descending));
        QVERIFY(walkToNextSolution(descending));
        QCOMPARE(toText(descending.board()), "5 7 2 6 3 1 4 8");
    }

    static void aSavedCursorResumesAnyNumberOfTimes()
    {
        Cursor cursor(plain(4, Strategy::Backtracking, Order::Descending));
        QVERIFY(walkToNextSolution(cursor));
        QCOMPARE(snapshotOf(cursor).queens, (std::vector<Square>{{4, 3}, {3, 1}, {2, 4}, {1, 2}}));
        const Cursor saved = cursor;
        for (int time = 0; time < 2; ++time) {
            Cursor resumed = saved;
            QCOMPARE(toText(resumed.board()), "2 4 1 3");
            QVERIFY(walkToNextSolution(resumed));
            QCOMPARE(toText(resumed.board()), "3 1 4 2");
            QVERIFY(!walkToNextSolution(resumed));
            QCOMPARE(resumed.kind(), EventKind::Done);
        }
    }

    static void anyMixOfStepsGivesTheStateOfAFreshRun()
    {
        for (const Strategy strategy : allStrategies) {
            QVERIFY(rc::check(std::string(name(strategy)), [&] {
                const Search search = anySearch(strategy);
                const std::vector<Cursor> fresh = everyStep(search);
                Cursor cursor(search);
                int step = 0;
                const int last = static_cast<int>(fresh.size()) - 1;
                for (int run = 0; run < 12; ++run) {
                    const int wanted = step + (run % 3 == 0 ? anyInt(-last - 2, last + 2) : anyInt(-9, 9));
                    for (int i = step; i != wanted; i += wanted > i ? 1 : -1)
                        RC_ASSERT((wanted > i ? cursor.forward() : cursor.backward()) ==
                                  (wanted > i ? i < last : i > 0));
                    step = std::clamp(wanted, 0, last);
                    RC_ASSERT(cursor == fresh[step]);
                }
            }));
        }
    }

    static void everyStrategyFindsEverySolution()
    {
        QVERIFY(rc::check([] {
            const Search search = anySearch(anyOf(allStrategies));
            const TransformSet group = symmetries(search.problem);
            std::vector<Board> found;
            for (Cursor cursor(search); walkToNextSolution(cursor);) {
                std::set<Board> family{cursor.board()};
                for (const Transform transform : allTransforms) {
                    if (search.strategy == Strategy::Layers && group.contains(transform))
                        family.insert(image(cursor.board(), transform));
                }
                const Facts facts = snapshotOf(cursor).facts;
                if (const auto* rings = std::get_if<RingFacts>(&facts))
                    RC_ASSERT(rings->standsFor == std::ssize(family));
                found.insert(found.end(), family.begin(), family.end());
            }
            std::sort(found.begin(), found.end());
            RC_ASSERT(found == naiveSolutions(search.problem));
        }));
    }

    static void explainsADeadEndAndItsBacktrack()
    {
        const Snapshot deadEnd = snapshotOf(walkedTo(plain(4), 8));
        QVERIFY(deadEnd.deadEnd && !snapshotOf(walkedTo(plain(4), 7)).deadEnd);
        QCOMPARE(deadEnd.attacks, (std::vector<Attack>{{{2, 3}, {3, 4}, Along::DiagMinus}}));
        QCOMPARE(deadEnd.closedBy.size(), 4U);
        QCOMPARE(deadEnd.lastPlaced(), (Square{2, 3}));
        QCOMPARE(snapshotOf(walkedTo(plain(4), 9)).cause, BacktrackCause::DeadEnd);
        QCOMPARE(snapshotOf(walkedTo(plain(4), 20)).cause, BacktrackCause::Exhausted);
        QCOMPARE(snapshotOf(walkedTo(plain(4), 32)).cause, BacktrackCause::Solution);
    }

    static void explainsMasksOpeningsAndRings()
    {
        const auto masks = std::get<MaskFacts>(snapshotOf(walkedTo(plain(8, Strategy::Bitboard), 3)).facts);
        QCOMPARE(masks.open, bitAt(2) | bitAt(7) | bitAt(8));
        QCOMPARE(masks.current->diagPlus, masks.previous->diagPlus >> 1);
        const auto openings =
            std::get<OpeningFacts>(snapshotOf(walkedTo(plain(8, Strategy::ForwardChecking), 5)).facts);
        QCOMPARE(openings.chosen, (Line{Axis::Row, 6}));
        const Snapshot givenUp = snapshotOf(walkedTo(plain(8, Strategy::Layers), 140));
        const auto rings = std::get<RingFacts>(givenUp.facts);
        QCOMPARE(rings.finishedRing, 1);
        QVERIFY(rings.earlier && image(givenUp.board(), *rings.earlier) < givenUp.board());
    }
};

const Suite<CursorTest> cursorTest;

} // namespace queenscope::test

#include "cursor_test.moc"
