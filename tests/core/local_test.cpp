#include "core/local/local_run.h"
#include "core/notation/read.h"
#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

namespace queenscope::test {

class LocalTest : public QObject {
    Q_OBJECT

    static std::vector<int> columnsOf(const LocalRun& run)
    {
        return {run.board().columns().begin(), run.board().columns().end()};
    }

    static int naiveCost(const std::vector<int>& columns)
    {
        int pairs = 0;
        for (int a = 0; a < std::ssize(columns); ++a) {
            for (int b = 0; b < a; ++b)
                pairs += columns[a] == columns[b] || std::abs(columns[a] - columns[b]) == a - b ? 1 : 0;
        }
        return pairs;
    }

    static LocalTask anyTask(LocalMethod method)
    {
        const Problem problem = anySearch(Strategy::Backtracking).problem;
        RC_PRE(hasRoomForAll(problem));
        return {problem.size(), method, *rc::gen::arbitrary<std::uint64_t>(), *rc::gen::element(0, 5),
                problem};
    }

private slots:
    static void seekingEitherWayEqualsWalking()
    {
        for (const LocalMethod method : allLocalMethods) {
            QVERIFY(rc::check(std::string(name(method)), [&] {
                const LocalTask task = anyTask(method);
                LocalSearch search(task);
                std::vector<std::vector<int>> boards;
                do
                    boards.emplace_back(search.board().columns().begin(), search.board().columns().end());
                while (search.step());
                LocalRun run(task);
                RC_ASSERT(run.length() + 1 == std::ssize(boards));
                RC_ASSERT((run.ending() == LocalEnding::Solved) == (naiveCost(boards.back()) == 0));
                for (int i = 0; i < 8; ++i) {
                    const int moves = *rc::gen::resize(100, rc::gen::inRange(0, run.length() + 1));
                    run.goTo(moves);
                    RC_ASSERT(columnsOf(run) == boards[moves]);
                    RC_ASSERT(run.board().cost() == naiveCost(boards[moves]));
                    RC_ASSERT(run.costAfter(moves) == run.board().cost());
                    RC_ASSERT(task.problem->admits(Board::fromColumns(boards[moves])));
                }
            }));
        }
    }

    static void eachSquareHasTheCostOfMovingThereAndTheBestIsTaken()
    {
        for (const LocalMethod method : {LocalMethod::HillClimbing, LocalMethod::MinConflicts}) {
            QVERIFY(rc::check(std::string(name(method)), [&] {
                LocalRun run(anyTask(method));
                const auto next = run.nextMove();
                RC_PRE(next.has_value());
                int least = method == LocalMethod::MinConflicts ? run.board().cost() : 1000;
                for (int i = 0; i < run.size() * run.size(); ++i) {
                    const Square square{i / run.size() + 1, i % run.size() + 1};
                    std::vector<int> moved = columnsOf(run);
                    moved[square.row - 1] = square.column;
                    const bool isMove =
                        moved != columnsOf(run) && run.task().problem->admits(Board::fromColumns(moved));
                    RC_ASSERT(run.costOf(square).value_or(-1) == (isMove ? naiveCost(moved) : -1));
                    if (isMove && (method == LocalMethod::HillClimbing || square.row == next->to.row))
                        least = std::min(least, naiveCost(moved));
                }
                RC_ASSERT(next->cost == least);
                RC_ASSERT(run.best().value().cost == least);
            }));
        }
    }

    /// Russell and Norvig's two boards, with their columns as rows.
    static void theTextbooksBoardsHaveItsCosts()
    {
        const LocalRun start({.method = LocalMethod::HillClimbing, .start = {5, 6, 7, 4, 5, 6, 7, 6}});
        QCOMPARE(start.board().cost(), 17);
        QCOMPARE(start.best()->cost, 12);
        const LocalRun stuck(
            {.method = LocalMethod::HillClimbing, .sideways = 100, .start = {8, 3, 7, 4, 2, 5, 1, 6}});
        QCOMPARE(stuck.board().cost(), 1);
        QCOMPARE(stuck.length(), 0);
        QCOMPARE(stuck.ending(), LocalEnding::LocalMinimum);
    }

    static void hillClimbingSucceedsAsOftenAsPublished()
    {
        for (const auto& [sideways, least, most] : {std::tuple{0, 240U, 330U}, {100, 1840U, 1930U}}) {
            Trials trials;
            while (trials.runs < 2000)
                trials.add({.method = LocalMethod::HillClimbing, .sideways = sideways}, 0, {});
            QVERIFY2(trials.solved >= least && trials.solved <= most,
                     qPrintable(QString::number(trials.solved)));
        }
    }

    /// Lessons store only the seed, so these may never change.
    static void aSeedFixesItsRun()
    {
        for (const auto& [method, size, moves, firstColumn] :
             {std::tuple{LocalMethod::HillClimbing, 20, 18, 8},
              {LocalMethod::MinConflicts, 20, 51, 5},
              {LocalMethod::MinConflicts, 10000, 26, 9323},
              {LocalMethod::Annealing, 20, 8589, 15}}) {
            LocalRun run({size, method, 7, 100});
            run.goTo(run.length());
            QCOMPARE(run.length(), moves);
            QCOMPARE(run.board().queen(1).column, firstColumn);
        }
    }

    static void aLargeRunKnowsItsAttackedQueensAtEveryMove()
    {
        LocalRun run({.size = 3001});
        QCOMPARE(run.ending(), LocalEnding::Solved);
        for (int moves = run.length(); moves >= 0; --moves) {
            run.goTo(moves);
            QCOMPARE(run.attackedQueens().size(), run.board().attackedRows().size());
            QCOMPARE(static_cast<int>(conflicts(run.attackedQueens()).size()), run.board().cost());
        }
        QCOMPARE(run.board().cost(), naiveCost(columnsOf(run)));
    }

    static void aLargeBoardIsCheckedFromZeroOrOne()
    {
        // The even columns and then the odd ones are a solution when N is a multiple of six.
        const auto textOf = [](int first, int last) {
            QStringList columns;
            for (int row = 0; row < 119; ++row)
                columns << QString::number((row < 60 ? 2 * row + 1 : 2 * (row - 60)) + first);
            return ('[' + (columns << QString::number(last + first)).join(", ") + "]\r\n").toStdU16String();
        };
        for (const int first : {0, 1}) {
            QCOMPARE(largeBoardIn(textOf(first, 118))->size, 120);
            QVERIFY(!largeBoardIn(textOf(first, 118))->clash);
            QVERIFY(largeBoardIn(textOf(first, 1))->clash == std::pair(Square{1, 2}, Square{120, 2}));
        }
        QVERIFY(!largeBoardIn(textOf(1, 118) + textOf(1, 118)));
    }
};

const Suite<LocalTest> localTest;

} // namespace queenscope::test

#include "local_test.moc"
