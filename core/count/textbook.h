#pragma once

#include "core/count/symmetric.h"
#include "core/search/path.h"

// The ways of counting that a course teaches. They are kept plain, to be read and to check the fast counter.
namespace queenscope {

/// Plain masks, row by row, in dictionary order. It counts the solutions, and reports each if there is a
/// sink. Too few if the leash runs out.
Count bitboardSearch(const Rows& rows, Columns standing, Leash& leash, const SolutionSink* sink);

/// Is given one solution, and how many it stands for.
using FamilySink = std::function<void(const Columns&, int)>;

/// Breaks symmetry ring by ring below the end of a `layers` path, and then searches by brute force. Returns
/// the sum of the families' sizes.
Count layersSearch(Path& path, Leash& leash, const FamilySink* sink);

/// How a spawning search keeps the queens that it has placed.
enum class Keeping : std::uint8_t { VectorCopy, ArrayCopy, Cactus };

/// The plain recursion, with a task for each child, summed through a reducer. The sink is called from any
/// thread.
Count spawningSearch(Keeping keeping, const Rows& rows, const Columns& standing, const std::stop_token& stop,
                     const SolutionSink* sink);

} // namespace queenscope
