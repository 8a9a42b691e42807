#pragma once

#include "core/count/columns.h"
#include "core/count/rows.h"

#include <functional>
#include <optional>
#include <stop_token>

// Finding the ways to fill some rows, as fast as possible and in no particular order.
namespace queenscope {

/// When a search must give up.
struct Leash {
    Count limit = tooMany;
    std::stop_token stop;
    Count nodes = 0;

    /// Counts some nodes, and returns whether the search may go on.
    bool allows(Count more)
    {
        nodes += more;
        return nodes <= limit && !stop.stop_requested();
    }
};

using SolutionSink = std::function<void(const Columns&)>;

/// Whether so few squares are open that it pays to find the tightest line at every node.
bool isTight(const Rows& rows);

/// The open squares of the line with the fewest, one of which every solution must use. There must be a row
/// left.
std::vector<Square> tightestLine(const Rows& rows);

/// Nothing if the leash ran out.
std::optional<Count> countSolutions(const Rows& rows, Leash& leash);

/// Gives each solution to `sink`, as `standing` with the empty rows filled in. False if the leash ran out.
bool listSolutions(const Rows& rows, const Columns& standing, Leash& leash, const SolutionSink& sink);

} // namespace queenscope
