#pragma once

#include "core/base/progress.h"
#include "core/search/search.h"

namespace queenscope {

/// Is told the steps taken so far, many times a second, and returns whether to go on.
using SolveProgress = std::function<bool(Count)>;

/// Some solution of a sound problem, always the same one, by whatever is quickest. Nothing if there is none,
/// or if it was told to stop.
std::optional<Board> quickSolution(const Problem& problem, const SolveProgress& progress = {});

/// The solution that a search finds first.
std::optional<Board> firstSolution(const Search& search, const Progress& progress = {});

} // namespace queenscope
