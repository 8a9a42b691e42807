#include "core/seek/ladder.h"

#include "core/seek/census.h"
#include "core/seek/subtree.h"

#include <numeric>

namespace queenscope {
namespace {

Shape exactShape(const std::vector<Natural>& profile, double solutions)
{
    Shape shape{{}, true, true, std::accumulate(profile.begin(), profile.end(), Natural()), solutions};
    for (const Natural& nodes : profile)
        shape.profile.push_back(nodes.toDouble());
    return shape;
}

} // namespace

double Shape::roughNodes() const
{
    return std::accumulate(profile.begin(), profile.end(), 0.0);
}

Shape estimatedShape(const Search& search)
{
    if (const auto formula = formulaOf(Path(search)))
        return exactShape(formula->profile, 0);
    Estimator estimator(search, 1);
    for (int i = 0; i < (rulesOf(search.strategy).rowByRow ? 8'000 : 2'000); ++i)
        estimator.throwProbe();
    Shape shape;
    for (const Mean& nodes : estimator.estimate().profile)
        shape.profile.push_back(nodes.value());
    shape.solutions = estimator.estimate().solutions.value();
    return shape;
}

Shape shapeOf(const Search& search, const std::stop_token& stop)
{
    constexpr double mostEffort = 4e9;
    const Path root(search);
    if (formulaOf(root) || guessEffort(root, 300, mostEffort) > mostEffort) {
        Shape shape = estimatedShape(search);
        shape.settled = true;
        return shape;
    }
    const Census census = takeCensus(search, {}, stop);
    return exactShape(census.profile, census.solutions.toDouble());
}

std::array<Natural, 3> fullBoardCounts(int size)
{
    const auto boards = [&](Strategy strategy) {
        return formulaOf(Path({Problem(size), strategy})).value().profile.back();
    };
    return {boards(Strategy::AnySquares), boards(Strategy::OnePerRow), boards(Strategy::Permutations)};
}

Rung rungOf(int size, const std::stop_token& stop)
{
    return {fullBoardCounts(size), shapeOf({Problem(size)}, stop)};
}

} // namespace queenscope
