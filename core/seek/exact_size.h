#pragma once

#include "core/search/path.h"

namespace queenscope {

/// The exact size of a whole search. Those with a formula can be far beyond 64 bits.
struct ExactSize {
    Natural steps;
    Natural places;
    Natural rejects;
    Natural fails;
    Natural solutions;
    std::vector<Natural> profile; // nodes per depth
};

/// Counts on all cores. `progress` is given a rough fraction now and then, from one thread at a time.
/// The result means nothing if it was told to stop.
ExactSize countExactSize(const Search& search, const std::function<void(double)>& progress = {},
                         const std::stop_token& stop = {});

/// The size of the subtree at the end of a path, if its strategy has a formula for it.
std::optional<Formula> formulaOf(const Path& path);

/// The steps of a search that has a formula, which need no counting.
std::optional<Natural> stepsByFormula(const Search& search);

} // namespace queenscope
