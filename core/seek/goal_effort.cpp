#include "core/count/random_search.h"
#include "core/seek/seeker.h"

#include <utility>

namespace queenscope {
namespace {

constexpr double unlimited = std::numeric_limits<double>::max();

RoughSize roughSizeBelow(const Path& path)
{
    const auto board = PartialBoard::of(path.problem(), path.queens(), path.rules().keptBy);
    return board ? roughSizeOf(*board, forecastProbes) : RoughSize();
}

double solutionsBelow(const Path& path)
{
    if (path.rules().keptBy != Transform::Identity)
        return roughSizeBelow(path).solutions;
    const double expected = path.isPeaceful() ? expectedSolutions({path.problem(), path.collisions()}) : 0;
    return expected < solutionCluster ? 0 : expected;
}

double effortBelow(const Path& path)
{
    // Above the kernel's size, solutions are counted by the tightest line, which rows in order say little of.
    return path.rules().count != nullptr && path.size() > maxVectorSize
               ? nanosecondsPerTightestNode * roughSizeBelow(path).nodes
               : guessEffort(path, forecastProbes, unlimited);
}

/// Passes over each subtree that seems to have too few solutions, and enters the next.
double effortToSolution(Path path, double wanted)
{
    double effort = 0;
    for (bool entered = true; std::exchange(entered, false) && effortBelow(path) > effort / 4;) {
        for (const Square square : path.children(path.depth())) {
            path.push(square);
            const double solutions = solutionsBelow(path);
            entered = solutions >= wanted;
            if (entered)
                break;
            wanted = std::max(1.0, wanted - solutions);
            effort += effortBelow(path);
            path.pop();
        }
    }
    return effort;
}

double effortToNode(Path path, std::span<const Square> squares)
{
    double effort = 0;
    for (const Square square : squares) {
        if (effortBelow(path) < effort / 4 || !path.node().accepts(square))
            break;
        const auto earlier = static_cast<double>(path.childrenUpTo(path.depth(), square) - 1);
        effort += effortBelow(path) * earlier / static_cast<double>(path.ownTotals(path.depth()).places);
        path.push(square);
    }
    return effort;
}

} // namespace

double guessEffortTo(const Goal& goal, const Cursor& from)
{
    Path path = from.path();
    while (static_cast<Count>(path.depth()) > (goal.kind == Goal::Kind::Return ? goal.value : 0))
        path.pop();
    if (goal.kind == Goal::Kind::Solution)
        return effortToSolution(path, static_cast<double>(goal.value));
    if (goal.kind == Goal::Kind::Node || goal.kind == Goal::Kind::Verdict)
        return effortToNode(path, goal.squares);
    return effortBelow(path) / (path.depth() == 0 && path.hasMirroredTree() ? 2 : 1);
}

} // namespace queenscope
