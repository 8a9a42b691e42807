#include "core/seek/solve.h"

#include "core/seek/seeker.h"

#include <utility>

namespace queenscope {
namespace {

/// A search of the problem's image under some transform.
struct Runner {
    Cursor cursor;
    Transform transform = Transform::Identity;

    /// Returns whether the question is settled: the cursor is at a solution or at the end.
    bool run(Count steps)
    {
        for (; steps > 0; --steps) {
            if (!cursor.forward() || cursor.kind() == EventKind::Solution)
                return true;
        }
        return false;
    }
};

} // namespace

// Either strategy can lose itself for hours in a subtree with no solution, where the other, or the same on
// a turned board, is through in a few hundred nodes. So they take turns, with growing budgets.
std::optional<Board> quickSolution(const Problem& problem, const SolveProgress& progress)
{
    std::vector<Runner> runners;
    std::vector<Problem> seen;
    for (const Transform transform : allTransforms) {
        const Problem turned = image(problem, transform);
        if (contains(seen, turned))
            continue;
        seen.push_back(turned);
        for (const Strategy strategy : {Strategy::ExactCover, Strategy::FewestFirst})
            runners.push_back({Cursor({turned, strategy, Order::Ascending}), transform});
    }

    // Proving that there is no solution takes one whole search, so once all have had a fair chance, the first
    // gets half of the time.
    constexpr Count fairChance = 1 << 16;
    Count taken = 0;
    for (Count budget = 1 << 10;; budget = std::min(2 * budget, fairChance)) {
        for (Runner& runner : runners) {
            const bool favoured = budget == fairChance && &runner == runners.data();
            const Count steps = favoured ? budget * (runners.size() - 1) : budget;
            if (runner.run(steps)) {
                if (runner.cursor.kind() != EventKind::Solution)
                    return std::nullopt;
                return image(runner.cursor.board(), inverse(runner.transform));
            }
            taken += steps;
            if (progress && !progress(taken))
                return std::nullopt;
        }
    }
}

std::optional<Board> firstSolution(const Search& search, const Progress& progress)
{
    // A generate-and-test search meets solutions in the same order as bitboard does, only much later.
    const Strategy strategy =
        rulesOf(search.strategy).idea == Idea::TestFullBoards ? Strategy::Bitboard : search.strategy;
    Seeker seeker(Cursor({search.problem, strategy, search.order}), Goal::solution(1));
    bool isOver = false;
    const auto goOn = [&](Effort effort) {
        isOver =
            seeker.advance(effort) != SeekStatus::Underway || (progress && !progress(seeker.fractionDone()));
        return !isOver;
    };
    // The quick search takes turns with it, until that knows whether there is any solution to wait for.
    Count before = 0;
    if (!quickSolution(search.problem,
                       [&](Count steps) { return goOn(200 * (steps - std::exchange(before, steps))); }) &&
        !isOver)
        return std::nullopt;
    while (!isOver)
        goOn(Seeker::sliceEffort());
    return seeker.status() == SeekStatus::Arrived ? std::optional(seeker.cursor().board()) : std::nullopt;
}

} // namespace queenscope
