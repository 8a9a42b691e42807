#include "core/teach/advice.h"

#include "core/count/random_search.h"
#include "core/seek/solve.h"

namespace queenscope {

Problem withQueens(Problem problem, std::span<const Square> placed)
{
    for (const Square queen : placed)
        problem.give(queen);
    return problem;
}

std::vector<Square> fittingQueens(const Problem& problem, std::span<const Square> wanted)
{
    Problem filled = problem;
    std::vector<Square> queens;
    for (const Square queen : wanted) {
        if (queen.isOn(problem.size()) && hasBit(filled.vacant({Axis::Row, queen.row}), queen.column) &&
            std::ssize(filled.givens()) < problem.size()) {
            filled.give(queen);
            queens.push_back(queen);
        }
    }
    return queens;
}

std::optional<Board> completionOf(const Problem& problem, std::span<const Square> placed,
                                  const std::stop_token& stop)
{
    const Problem filled = withQueens(problem, placed);
    return filled.isSound() ? quickSolution(filled, [&](Count) { return !stop.stop_requested(); })
                            : std::nullopt;
}

Outlook outlookOf(const Problem& problem, std::span<const Square> placed, const std::stop_token& stop)
{
    if (auto completion = completionOf(problem, placed, stop))
        return {std::move(completion)};
    // From the last queen backwards, since the fuller a board is, the quicker it is settled.
    std::size_t doomed = placed.size();
    while (doomed > 0 && !stop.stop_requested() && !completionOf(problem, placed.first(doomed - 1), stop))
        --doomed;
    return {std::nullopt, doomed};
}

double guessSecondsToBlame(const Problem& problem, std::span<const Square> placed)
{
    // Nearly all of it goes on showing that the emptiest hopeless board is so.
    for (std::size_t count = 0; count <= placed.size(); ++count) {
        const Problem filled = withQueens(problem, placed.first(count));
        const auto board = PartialBoard::of(filled, filled.givens(), Transform::Identity);
        if (board && expectedSolutions({filled, Collisions(filled.givens())}) < solutionCluster)
            return nanosecondsPerTightestNode * roughSizeOf(*board, forecastProbes).nodes / 1e9;
    }
    return 0;
}

Square hintFrom(const Problem& withPlaced, const Board& completion)
{
    return completion.queens().at(Path({withPlaced, Strategy::FewestFirst}).node().line.index - 1);
}

Snapshot snapshotByHand(const Problem& problem, std::span<const Square> placed)
{
    Snapshot snapshot;
    snapshot.search.problem = problem;
    snapshot.queens = problem.givens();
    snapshot.queens.insert(snapshot.queens.end(), placed.begin(), placed.end());
    snapshot.clashes =
        conflicts(std::span(snapshot.queens)
                      .first(std::min<std::size_t>(snapshot.queens.size(), std::size_t{2} * maxSize)));
    if (snapshot.clashes.empty() && std::ssize(snapshot.queens) == problem.size())
        snapshot.event.kind = EventKind::Solution;
    return snapshot;
}

} // namespace queenscope
