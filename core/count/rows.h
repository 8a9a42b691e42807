#pragma once

#include "core/base/count.h"
#include "core/board/collisions.h"
#include "core/board/problem.h"

namespace queenscope {

/// What is left of a problem once some queens stand: its empty rows, from the top, and their open squares.
/// This is all that a counter needs.
struct Rows {
    struct Row {
        int index = 0;
        Mask open = 0;
    };

    Rows(const Problem& problem, const Collisions& standing);

    /// What is left once a queen stands on one of the open squares.
    [[nodiscard]] Rows after(Square queen) const;

    /// How far the diagonals shift from the row at `depth` to the next.
    [[nodiscard]] int gapAfter(int depth) const { return rows[depth + 1].index - rows[depth].index; }

    int size = 0;
    int count = 0;
    std::array<Row, maxSize> rows{};
};

/// What the queens placed in the rows above attack in one row.
struct RowMasks {
    Mask columns = 0;
    Mask minus = 0; // moves to higher bits with each row
    Mask plus = 0;

    [[nodiscard]] Mask attacked() const { return columns | minus | plus; }
    [[nodiscard]] RowMasks after(Mask queen, int gap) const
    {
        return {columns | queen, (minus | queen) << gap, (plus | queen) >> gap};
    }
};

/// Nodes per depth below some node, which is itself the one node at depth 0.
using Profile = std::array<Count, maxSize + 1>;

/// A rough number of nodes in the row-by-row search of `rows`, from random probes. Stops early once the
/// answer is sure to be above `enough`.
double guessNodes(const Rows& rows, int probes, double enough);

/// About how many solutions there are, by belief propagation and the Bethe formula, in milliseconds. Unlike
/// probes, it tells a huge tree with a few solutions from one with none.
double expectedSolutions(const Rows& rows);

/// Rare solutions come in clusters, so a large tree that should have fewer than this usually has none.
inline constexpr double solutionCluster = 150;

} // namespace queenscope
