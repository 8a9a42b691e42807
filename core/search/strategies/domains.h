#pragma once

#include "core/search/path.h"

namespace queenscope {

/// The squares that each empty row has left.
struct Domains {
    Mask rows = 0;
    std::array<Mask, maxSize + 1> open{}; // by row

    Domains(const Path& path, int depth)
        : rows(firstBits(path.size()) & ~path.collisions(depth).taken(Axis::Row))
    {
        for (Mask rest = rows; rest != 0; rest = withoutFirst(rest))
            open[firstPosition(rest)] = path.open(depth, {Axis::Row, firstPosition(rest)});
    }

    /// Forward checking: checks each square of each other row against a new queen, and stops after a row that
    /// runs out. Returns the checks.
    Count add(Square queen)
    {
        rows &= ~bitAt(queen.row);
        Count checks = 0;
        for (Mask rest = rows; rest != 0; rest = withoutFirst(rest)) {
            Mask& squares = open[firstPosition(rest)];
            checks += static_cast<Count>(bitCount(squares));
            squares &= ~attackedIn(firstPosition(rest), queen);
            if (squares == 0)
                break;
        }
        return checks;
    }
};

} // namespace queenscope
