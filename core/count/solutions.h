#pragma once

#include "core/board/columns.h"
#include "core/count/rows.h"

#include <stop_token>

// Finding the ways to fill some rows, as fast as possible and in no particular order.
namespace queenscope {

/// How many nodes a search may visit, unless it is told to stop first.
struct NodeBudget {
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

/// Nothing if the budget ran out.
std::optional<Count> countSolutions(const Rows& rows, NodeBudget& budget);

/// Gives each solution to `sink`, as `standing` with the empty rows filled in. False if the budget ran out.
bool listSolutions(const Rows& rows, const Columns& standing, NodeBudget& budget, const SolutionSink& sink);

} // namespace queenscope
