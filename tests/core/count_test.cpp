#include "core/base/checksum.h"
#include "core/base/input_error.h"
#include "core/base/random.h"
#include "core/count/count_plan.h"
#include "core/count/kernels/kernel_plan.h"
#include "core/count/methods/textbook.h"
#include "core/seek/solve.h"
#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/targets.h"

#include <set>

namespace queenscope::test {

class CountTest : public QObject {
    Q_OBJECT

    static ClassCounts naiveClasses(const Problem& problem)
    {
        const TransformSet group = symmetries(problem);
        ClassCounts counts;
        for (const Board& board : naiveSolutions(problem)) {
            const auto i = static_cast<std::size_t>(symmetryClass(board));
            ++counts.solutions.at(i);
            counts.families.at(i) +=
                std::ranges::none_of(
                    allTransforms, [&](Transform t) { return group.contains(t) && image(board, t) < board; })
                    ? 1
                    : 0;
        }
        return counts;
    }

private slots:
    static void everyMethodCountsEveryClassInAnyNumberOfParts()
    {
        for (const Method method : allMethods) {
            QVERIFY(rc::check(std::string(name(method)), [&] {
                const Problem problem = anyProblem(1, 8);
                const auto parts = static_cast<Count>(anyInt(1, 3));
                const int threads = anyOf(std::array{1, 2, 5});
                ClassCounts sum;
                for (Count part = 1; part <= parts; ++part)
                    sum += runCount(CountPlan({problem, method, true, {part, parts}}), threads).sum;
                RC_ASSERT(sum == naiveClasses(problem));
                RC_ASSERT(runCount(CountPlan({problem, method, false, {}}), threads).sum.allSolutions() ==
                          sum.allSolutions());
            }));
        }
    }

    static void theKernelCountsAndListsOnEachTarget()
    {
        onEachTarget([] {
            QCOMPARE(runCount(CountPlan({Problem(13), Method::Fast, false, {}}), 1).sum.allSolutions(),
                     73'712U);
            // Large boards with few rows left have too many diagonals for a lane, and take the other way
            // through the kernel.
            QVERIFY(rc::check([] {
                const int size = anyOf(std::array{9, 13, 19, 20, 31, 32, 33, 64});
                Problem problem(size);
                const Board solution = quickSolution(problem).value();
                for (const Square queen : solution.queens()) {
                    if (anyInt(1, size) > 11)
                        problem.give(queen);
                }
                const Rows rows(problem, Collisions(problem.givens()));
                std::set<Columns> expected;
                std::set<Columns> listed;
                NodeBudget budget;
                const SolutionSink note = [&](const Columns& board) { expected.insert(board); };
                const Count count = bitboardSearch(rows, Columns(problem.givens()), budget, &note);
                RC_ASSERT(count > 0U && countSolutions(rows, budget) == count);
                listSolutions(rows, Columns(problem.givens()), budget,
                              [&](const Columns& board) { listed.insert(board); });
                RC_ASSERT(std::ranges::equal(listed, expected, {}, &Columns::ofRow, &Columns::ofRow));
            }));
        });
    }

    static void onlyBlockedSquaresKeepTheKernelFromItsQuickerWay()
    {
        const auto hasHoles = [](const Problem& problem) {
            return KernelPlan(Rows(problem, Collisions(problem.givens()))).hasHoles;
        };
        QVERIFY(!hasHoles(problemWith(20, {"1,4", "6,20", "20,9", "13,1"})));
        QVERIFY(hasHoles(problemWith(20, {"1,4", "6,20", "20,9", "13,1"}, {"10,10"})));
    }

    static void aHeavilyBlockedBoardIsCountedByItsTightestLines()
    {
        Problem problem(22);
        const Board kept = quickSolution(problem).value();
        Random random(3);
        for (int row = 1; row <= 22; ++row) {
            for (int column = 1; column <= 22; ++column) {
                if (!kept.holds({row, column}) && random.below(100) < 68)
                    problem.block({row, column});
            }
        }
        QVERIFY(isTight({problem, Collisions()}));
        const Count count = runCount(CountPlan({problem, Method::Fast, false, {}}), 2).sum.allSolutions();
        QVERIFY(count > 0);
        QCOMPARE(count, runCount(CountPlan({problem, Method::Bitboard, false, {}}), 2).sum.allSolutions());
    }

    static void aStoppedCountResumesFromItsCheckpoint()
    {
        const CountPlan plan({Problem(12), Method::Fast, true, {}});
        CountState state;
        int runs = 0;
        for (; state.tasksDone < plan.tasks().size(); ++runs) {
            std::stop_source stop;
            const std::size_t until = state.tasksDone + 100;
            state = runCount(plan, 2, state, stop.get_token(),
                             [&](const CountState& now, const TaskReport& task) {
                                 if (now.tasksDone >= until || task.task >= until)
                                     stop.request_stop();
                             });
            state = readCheckpoint(checkpointText(plan, state), plan);
        }
        QVERIFY(runs > 3);
        QCOMPARE(state.sum.allSolutions(), 14'200U);
        QCOMPARE(state.sum.families, (std::array<Count, 4>{1'765, 18, 4, 0}));
    }

    static void aCheckpointWithAnyByteChangedOrMissingIsRefused()
    {
        const CountPlan plan({problemWith(10, {"1,2"}, {"5,5"}), Method::Fast, false, {2, 3}});
        const CountState state{7, {.solutions = {39'029'188'884}}};
        const std::string text = checkpointText(plan, state);
        QCOMPARE(readCheckpoint(text, plan), state);
        for (std::size_t i = 0; i + 1 < text.size(); ++i) {
            std::string changed = text;
            changed[i] = static_cast<char>(changed[i] ^ 1);
            QVERIFY_THROWS_EXCEPTION(InputError, readCheckpoint(changed, plan));
            QVERIFY_THROWS_EXCEPTION(InputError, readCheckpoint(text.substr(0, i), plan));
        }
    }

    /// Parts and checkpoints of earlier releases number these very tasks.
    static void theTasksOfEachMethodNeverChange()
    {
        QCOMPARE(CountPlan({Problem(16), Method::Fast, false, {}}).tasks().size(), 3'206U);
        Checksum all;
        for (const Method method : allMethods) {
            for (const Problem& problem :
                 {Problem(14), problemWith(14, {"2,5"}, {"9,1"}), problemWith(15, {"1,1"})}) {
                for (const char digit : std::to_string(CountPlan({problem, method, false, {}}).fingerprint()))
                    all.add(static_cast<std::uint8_t>(digit));
            }
        }
        QCOMPARE(all.value(), 5891890965755391222U);
    }
};

const Suite<CountTest> countTest;

} // namespace queenscope::test

#include "count_test.moc"
