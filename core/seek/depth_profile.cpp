#include "core/seek/depth_profile.h"

#include "core/count/random_search.h"
#include "core/seek/exact_size.h"
#include "core/seek/subtree.h"

namespace queenscope {
namespace {

DepthProfile exactProfile(const std::vector<Natural>& profile, double solutions)
{
    DepthProfile depths{
        {}, true, true, std::accumulate(profile.begin(), profile.end(), Natural()), solutions};
    for (const Natural& nodes : profile)
        depths.profile.push_back(nodes.toDouble());
    return depths;
}

} // namespace

double DepthProfile::roughNodes() const
{
    return std::accumulate(profile.begin(), profile.end(), 0.0);
}

DepthProfile estimatedProfile(const Search& search)
{
    if (const auto formula = formulaOf(Path(search)))
        return exactProfile(formula->profile, 0);
    Estimator estimator(search, 1);
    for (int i = 0; i < (rulesOf(search.strategy).rowByRow ? 8'000 : 2'000); ++i)
        estimator.throwProbe();
    DepthProfile depths;
    for (const Mean& nodes : estimator.estimate().profile)
        depths.profile.push_back(nodes.value());
    depths.solutions = estimator.estimate().solutions.value();
    return depths;
}

DepthProfile depthProfileOf(const Search& search, const std::stop_token& stop)
{
    constexpr double mostEffort = 4e9;
    const Path root(search);
    if (formulaOf(root) || guessEffort(root, forecastProbes, mostEffort) > mostEffort) {
        DepthProfile depths = estimatedProfile(search);
        depths.settled = true;
        return depths;
    }
    const ExactSize exact = countExactSize(search, {}, stop);
    return exactProfile(exact.profile, exact.solutions.toDouble());
}

std::array<Natural, 3> fullBoardCounts(int size)
{
    const auto boards = [&](Strategy strategy) {
        return formulaOf(Path({Problem(size), strategy})).value().profile.back();
    };
    return {boards(Strategy::AnySquares), boards(Strategy::OnePerRow), boards(Strategy::Permutations)};
}

SizeSample sizeSampleOf(int size, const std::stop_token& stop)
{
    return {fullBoardCounts(size), depthProfileOf({Problem(size)}, stop)};
}

} // namespace queenscope
