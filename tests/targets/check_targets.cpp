// Holds the vector kernels against published numbers and naive searches, on each instruction set. It needs no
// Qt, so it can be built for another processor and emulated. An argument names an instruction set that must
// be among them.

#include "core/count/count_plan.h"
#include "core/count/kernels/kernels.h"
#include "core/count/methods/textbook.h"
#include "core/count/solutions.h"
#include "core/seek/solve.h"
#include "tests/support/searches.h"
#include "tests/support/targets.h"

#include <set>

namespace queenscope::test {
namespace {

int passed = 0;
int failed = 0;

void expect(bool holds, const std::string& what)
{
    ++(holds ? passed : failed);
    if (!holds)
        std::cout << "wrong: " << what << '\n';
}

Rows rowsOf(const Problem& problem)
{
    return {problem, Collisions(problem.givens())};
}

std::set<Columns> listed(const Problem& problem)
{
    std::set<Columns> boards;
    NodeBudget budget;
    listSolutions(rowsOf(problem), Columns(problem.givens()), budget,
                  [&](const Columns& board) { boards.insert(board); });
    return boards;
}

bool areSame(const std::set<Columns>& some, const std::set<Columns>& others)
{
    return std::ranges::equal(some, others, {}, &Columns::ofRow, &Columns::ofRow);
}

void checkCounts()
{
    // OEIS A000170 and A002562.
    constexpr std::array<Count, 13> solutions{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14'200, 73'712};
    constexpr std::array<Count, 13> families{1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233};
    for (int size = 1; size <= 13; ++size) {
        const auto count = [size](bool byClass) {
            return runCount(CountPlan({Problem(size), Method::Fast, byClass, {}}), 2).sum;
        };
        expect(count(false).allSolutions() == solutions.at(size - 1), "count " + std::to_string(size));
        expect(count(true).allFamilies() == families.at(size - 1), "families " + std::to_string(size));
    }
}

void checkProfiles()
{
    // OEIS A319284.
    expect(countProfile(rowsOf(Problem(8)), tooMany) == Profile{1, 8, 42, 140, 344, 568, 550, 312, 92},
           "profile 8");
    const Problem problem = problemWith(10, {"4,7"}, {"1,1", "9,3"});
    Profile walked{1};
    for (Cursor cursor({problem, Strategy::Bitboard}); cursor.forward();)
        walked.at(cursor.path().depth()) += cursor.kind() == EventKind::Place ? 1 : 0;
    expect(countProfile(rowsOf(problem), tooMany) == walked, "profile 10, with a given and blocks");
}

void checkLookingAhead()
{
    Problem widest(maxLookAheadSize);
    for (const Square queen :
         std::vector<Square>{{2, 4}, {3, 6}, {5, 10}, {6, 12}, {8, 16}, {12, 7}, {13, 9}})
        widest.give(queen);
    for (const Strategy strategy : {Strategy::ForwardChecking, Strategy::FewestFirst, Strategy::ExactCover}) {
        for (const Problem& problem :
             {Problem(1), Problem(3), Problem(9), problemWith(10, {"4,7"}, {"1,1", "9,3"}), widest}) {
            LookAheadCount walked;
            for (Cursor cursor({problem, strategy}); cursor.forward();) {
                walked.profile.at(cursor.path().depth()) += cursor.kind() == EventKind::Place ? 1 : 0;
                walked.fails += cursor.kind() == EventKind::Fail ? 1 : 0;
            }
            const auto counted = countLookAhead(problem, Collisions(problem.givens()),
                                                rulesOf(strategy).countedAs.value(), tooMany);
            expect(counted && counted->profile == walked.profile && counted->fails == walked.fails,
                   std::string(name(strategy)) + ' ' + std::to_string(problem.size()));
        }
    }
}

void checkListings()
{
    for (const Problem& problem : {Problem(9), problemWith(10, {"4,7"}, {"1,1", "9,3"})}) {
        std::set<Columns> expected;
        for (const Board& board : naiveSolutions(problem))
            expected.emplace(board.queens());
        expect(areSame(listed(problem), expected), "list " + std::to_string(problem.size()));
    }
    // The diagonals of these spill out of a lane, or are too many even for that.
    for (const int size : {17, 18, 19, 20, 21, 22, 31, 32}) {
        Problem problem(size);
        const Board solution = quickSolution(problem).value();
        for (const Square queen : solution.queens()) {
            if (queen.row % 2 == 0 || queen.row > 24)
                problem.give(queen);
        }
        std::set<Columns> expected;
        NodeBudget budget;
        const SolutionSink note = [&](const Columns& board) { expected.insert(board); };
        const Count count = bitboardSearch(rowsOf(problem), Columns(problem.givens()), budget, &note);
        expect(count > 0 && countSolutions(rowsOf(problem), budget) == count &&
                   areSame(listed(problem), expected),
               "list " + std::to_string(size) + ", with givens");
    }
}

} // namespace
} // namespace queenscope::test

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): that fails the test too
{
    using namespace queenscope::test;
    const std::string targets = onEachTarget([] {
        checkCounts();
        checkProfiles();
        checkLookingAhead();
        checkListings();
    });
    expect(argc < 2 || targets.find(argv[1]) != std::string::npos, "the instruction set was not tried");
    std::cout << passed << " passed, " << failed << " failed\n";
    return failed == 0 ? 0 : 1;
}
