#pragma once

#include "core/base/random.h"
#include "core/search/path.h"

namespace queenscope {

/// Knuth's probe: goes down from the end of a path by random children. At each node it calls
/// `visit(weight)`, where the weight is the product of the numbers of children above, and so an unbiased
/// estimate of the nodes at that depth. It stops at a leaf or when `visit` returns false, and restores the
/// path.
template <typename Visit>
void probe(Path& path, Random& random, Visit visit)
{
    const int start = path.depth();
    for (double weight = 1; visit(weight);) {
        const auto count = static_cast<int>(path.ownTotals(path.depth()).places);
        if (count == 0)
            break;
        weight *= count;
        const Node& node = path.node();
        const int pick = random.indexBelow(count);
        path.push(node.spansRows() ? path.children(path.depth())[pick]
                                   : node.line.at(nthPosition(node.open, pick)));
    }
    while (path.depth() > start)
        path.pop();
}

/// The mean of a series of samples, and how far off that is likely to be.
class Mean {
public:
    void add(double sample);
    [[nodiscard]] double value() const { return m_mean; }
    /// Nothing until there are two samples.
    [[nodiscard]] std::optional<double> standardError() const;

private:
    double m_count = 0;
    double m_mean = 0;
    double m_squares = 0; // the sum of squared deviations
};

/// The size of a search, as far as random probes can tell.
struct Estimate {
    Count probes = 0;
    Mean steps;
    Mean places;
    Mean rejects;
    Mean fails;
    Mean solutions;
    std::vector<Mean> profile;
};

/// The estimate of a search's nodes after some number of probes.
struct ProbeSample {
    Count probes = 0;
    double nodes = 0;
    double error = 0;
};

/// Throws probes one at a time. A seed gives the same estimate on every machine.
class Estimator {
public:
    Estimator(const Search& search, std::uint64_t seed);

    void throwProbe();
    [[nodiscard]] const Estimate& estimate() const { return m_estimate; }

private:
    Path m_path;
    Random m_random;
    Estimate m_estimate;
};

} // namespace queenscope
