#pragma once

#include "core/search/cursor.h"

namespace queenscope {

/// Which of a problem's solutions to browse.
struct Filter {
    /// Only the first of each family.
    bool unique = false;
    std::optional<SymmetryClass> symmetry;

    /// `group` is the problem's symmetries.
    [[nodiscard]] bool admits(const Columns& solution, int size, TransformSet group) const;
    /// The turn that must leave a solution unchanged.
    [[nodiscard]] std::optional<Transform> turn() const;
    [[nodiscard]] bool canOccur(int size) const;
    friend bool operator==(const Filter&, const Filter&) = default;
};

/// The start of a search that finds just the solutions that pass a filter, in dictionary order. Seeking its
/// k-th solution is browsing, and its totals table is the index. Its steps mean nothing.
Cursor browsingCursor(const Problem& problem, Filter filter);

/// Appends the solutions below the end of such a search's path, in order, on the calling thread.
void collectSolutions(const Path& path, std::vector<Columns>& solutions);

} // namespace queenscope
