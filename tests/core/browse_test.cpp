#include "core/browse/index.h"
#include "core/browse/sampler.h"
#include "core/count/heat_map.h"
#include "core/count/rows.h"
#include "core/seek/seeker.h"
#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

namespace queenscope::test {

class BrowseTest : public QObject {
    Q_OBJECT

    static Filter anyFilter()
    {
        return {anyInt(0, 1) == 1,
                anyInt(0, 1) == 1 ? std::optional(anyOf(allSymmetryClasses)) : std::nullopt};
    }

    static std::vector<Board> naiveList(const Problem& problem, Filter filter)
    {
        const TransformSet group = symmetries(problem);
        std::vector<Board> list = naiveSolutions(problem);
        std::erase_if(list, [&](const Board& board) {
            const auto earlier = [&](Transform transform) {
                return group.contains(transform) && image(board, transform) < board;
            };
            return (filter.symmetry && symmetryClass(board) != filter.symmetry) ||
                   (filter.unique && std::ranges::any_of(allTransforms, earlier));
        });
        return list;
    }

    static std::vector<Board> streamed(const Cursor& after)
    {
        std::vector<Board> list;
        SolutionStream stream(after);
        for (auto runs = stream.next(); !runs.empty(); runs = stream.next()) {
            for (const auto& run : runs) {
                for (const Columns& solution : run)
                    list.push_back(solution.toBoard(after.path().size()));
            }
        }
        return list;
    }

private slots:
    static void everyFilterListsInDictionaryOrder()
    {
        QVERIFY(rc::check([] {
            const Problem problem = anyProblem(1, 9);
            const Filter filter = anyFilter();
            const std::vector<Board> expected = naiveList(problem, filter);
            const Cursor start = browsingCursor(problem, filter);
            TotalsTable table;
            EffortBudget budget(tooMany);
            RC_ASSERT(solutionsFrom(start, 1, 1000, table, budget) == expected);
            RC_ASSERT(streamed(start) == expected);
        }));
    }

    static void samplingEndsWithEverySolutionOnce()
    {
        QVERIFY(rc::check([] {
            const Problem problem = anyProblem(1, 8);
            const Filter filter = anyFilter();
            std::vector<Board> samples = sampleSolutions(problem, filter, tooMany, {});
            std::ranges::sort(samples, {}, &Board::queens);
            RC_ASSERT(samples == naiveList(problem, filter));
        }));
    }

    static void theRoughTotalIsNearThePublishedOne()
    {
        // OEIS A000170.
        for (const auto& [size, total] : {std::pair{12, 14'200.0}, {20, 3.903e10}, {27, 2.349e17}}) {
            const auto empty = PartialBoard::of(Problem(size), {}, Transform::Identity);
            QVERIFY(std::abs(roughSizeOf(empty.value(), 3000).solutions / total - 1) < 0.25);
            QVERIFY(std::abs(expectedSolutions({Problem(size), Collisions()}) / total - 1) < 0.03);
        }
    }

    static void theWaitForAFirstSolutionIsGuessedWithinAFactorOfFive()
    {
        const Cursor start = browsingCursor(Problem(32), {});
        TotalsTable table;
        EffortBudget budget(tooMany);
        QCOMPARE(solutionsFrom(start, 1, 1, table, budget).size(), 1U);
        const double ratio = guessEffortTo(Goal::solution(1), start) / static_cast<double>(budget.spent());
        QVERIFY2(ratio > 0.2 && ratio < 5, qPrintable(QString::number(ratio)));
    }

    static void numberToSolutionToNumberIsTheIdentity()
    {
        for (const Filter filter : {Filter(), Filter{true, {}}, Filter{false, SymmetryClass::None},
                                    Filter{true, SymmetryClass::HalfTurn}}) {
            const Cursor start = browsingCursor(Problem(12), filter);
            const std::vector<Board> all = streamed(start);
            QVERIFY(std::is_sorted(all.begin(), all.end()));
            TotalsTable table;
            QVERIFY(rc::check([&] {
                const int number = anyInt(1, static_cast<int>(all.size()));
                EffortBudget budget(tooMany);
                const Board board = solutionsFrom(start, number, 1, table, budget).at(0);
                RC_ASSERT(board == all.at(number - 1));
                RC_ASSERT(isIndexed(start, board, table));
                RC_ASSERT(numberOf(start, board, table, budget) == static_cast<Count>(number));
            }));
        }
    }

    static void aSizeThatNoQuarterTurnFitsIsNotSearched()
    {
        for (const int size : {62, 63}) {
            TotalsTable table;
            EffortBudget budget(tooMany);
            const Cursor start = browsingCursor(Problem(size), {false, SymmetryClass::QuarterTurn});
            QVERIFY(solutionsFrom(start, 1, 1, table, budget).empty());
        }
    }

    static void eightQueensFamiliesBeginWithTheirKnownNumbers()
    {
        TotalsTable table;
        EffortBudget budget(tooMany);
        std::vector<Count> numbers;
        for (const Board& first : streamed(browsingCursor(Problem(8), {true, {}})))
            numbers.push_back(numberOf(browsingCursor(Problem(8), {}), first, table, budget).value_or(0));
        QCOMPARE(numbers, (std::vector<Count>{1, 2, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18}));
    }

    static void eachRowOfTheHeatMapSumsToTheTotal()
    {
        QVERIFY(rc::check([] {
            const Problem problem = anyProblem(1, 9);
            const std::vector<Board> solutions = naiveSolutions(problem);
            const HeatMap map = heatMapOf(problem).value();
            for (int row = 1; row <= problem.size(); ++row) {
                Count sum = 0;
                for (int column = 1; column <= problem.size(); ++column) {
                    const Square square{row, column};
                    sum += map.at(square);
                    RC_ASSERT(map.at(square) ==
                              static_cast<Count>(std::ranges::count_if(
                                  solutions, [&](const Board& board) { return board.holds(square); })));
                }
                RC_ASSERT(sum == solutions.size());
            }
        }));
    }
};

const Suite<BrowseTest> browseTest;

} // namespace queenscope::test

#include "browse_test.moc"
