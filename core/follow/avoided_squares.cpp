#include "core/follow/avoided_squares.h"

#include "core/base/lists.h"

#include <algorithm>

namespace queenscope {

std::vector<Square> squaresThatMayBeBlocked(const std::set<Square>& passedOver, const std::set<Square>& tried,
                                            int size, Axis fills, bool speaksOfBlocking)
{
    std::vector<Square> avoided;
    std::ranges::set_difference(passedOver, tried, std::back_inserter(avoided));
    if (speaksOfBlocking && avoided.size() < tried.size())
        return avoided;
    const auto positionsIn = [size](const auto& squares, Line line) {
        Mask positions = 0;
        for (int position = 1; position <= size; ++position)
            positions |= contains(squares, line.at(position)) ? bitAt(position) : 0;
        return positions;
    };
    const Mask firstHalf = firstBits(size / 2);
    const Mask lastHalf = firstBits(size) & ~firstBits((size + 1) / 2);
    for (int index = 1; index <= size; ++index) {
        const Line filled{fills, index};
        const Line across{fills == Axis::Row ? Axis::Column : Axis::Row, index};
        const Mask own = positionsIn(avoided, filled);
        const Mask crossing = positionsIn(avoided, across);
        // Such as `range(n - 1)`, `range(n // 2)` or `range(row, n)`, and a base case that comes a row too
        // soon.
        const bool dropsAColumn =
            2 * bitCount(crossing) > size || (crossing != 0 && positionsIn(tried, across) == 0);
        const bool dropsHalfARow =
            2 * bitCount(own) > size || (own & firstHalf) == firstHalf || (own & lastHalf) == lastHalf;
        const bool dropsOneRow = bitCount(own) == std::ssize(avoided) && positionsIn(tried, filled) == 0;
        if (dropsAColumn || dropsHalfARow || dropsOneRow)
            return {};
    }
    return avoided;
}

} // namespace queenscope
