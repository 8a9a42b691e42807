#include "core/count/rows.h"

#include "core/base/random.h"

namespace queenscope {

Rows::Rows(const Problem& problem, const Collisions& standing) : size(problem.size())
{
    for (Mask empty = firstBits(size) & ~standing.taken(Axis::Row); empty != 0; empty = withoutFirst(empty)) {
        const Line line{Axis::Row, firstPosition(empty)};
        rows[count++] = {line.index, problem.vacant(line) & ~standing.crossing(line)};
    }
}

Rows Rows::after(Square queen) const
{
    Rows rest = *this;
    rest.count = 0;
    for (const auto& [index, open] : std::span(rows).first(count)) {
        if (index != queen.row)
            rest.rows[rest.count++] = {index, open & ~attackedIn(index, queen)};
    }
    return rest;
}

double guessNodes(const Rows& rows, int probes, double enough)
{
    Random random(rows.rows[0].open);
    double nodes = 1;
    for (int probe = 0; probe < probes; ++probe) {
        RowMasks masks;
        double weight = 1.0 / probes;
        for (int depth = 0; depth < rows.count && nodes <= enough; ++depth) {
            const Mask open = rows.rows[depth].open & ~masks.attacked();
            weight *= bitCount(open);
            nodes += weight;
            if (open == 0 || depth + 1 == rows.count)
                break;
            masks = masks.after(bitAt(nthPosition(open, random.indexBelow(bitCount(open)))),
                                rows.gapAfter(depth));
        }
    }
    return nodes;
}

} // namespace queenscope
