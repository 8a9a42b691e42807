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

} // namespace queenscope
