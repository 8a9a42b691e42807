#include "core/follow/lost_solutions.h"

namespace queenscope {

std::optional<Board> LostSolutionFinder::find(int size, std::span<const Square> queens,
                                              std::span<const Square> tried, const IsLost& isLost)
{
    m_size = size;
    m_queens.assign(queens.begin(), queens.end());
    m_isLost = &isLost;
    m_tried = {};
    for (const Square square : tried) {
        if (square.isOn(size)) {
            m_tried[0].at(square.row - 1) |= bitAt(square.column);
            m_tried[1].at(square.column - 1) |= bitAt(square.row);
        }
    }
    return extend(Collisions(queens)) ? std::optional(Board(size, m_queens)) : std::nullopt;
}

// It fills the tightest row or column. Under a call that has tried all of some line, that ends the search at
// once.
bool LostSolutionFinder::extend(const Collisions& taken)
{
    if (std::ssize(m_queens) == m_size)
        return (*m_isLost)(Board(m_size, m_queens));
    Line tightest;
    Mask open = 0;
    for (const Axis axis : {Axis::Row, Axis::Column}) {
        for (Mask empty = firstBits(m_size) & ~taken.taken(axis); empty != 0; empty = withoutFirst(empty)) {
            const Line line{axis, firstPosition(empty)};
            const Mask own = firstBits(m_size) & ~taken.crossing(line) &
                             ~m_tried.at(static_cast<int>(axis)).at(line.index - 1);
            if (own == 0)
                return false;
            if (open == 0 || bitCount(own) < bitCount(open)) {
                tightest = line;
                open = own;
            }
        }
    }
    for (; open != 0; open = withoutFirst(open)) {
        if (m_nodesLeft -= m_size / 8 + 1; m_nodesLeft < 0) {
            m_hasGivenUp = true;
            return false;
        }
        Collisions more = taken;
        more.add(m_queens.emplace_back(tightest.at(firstPosition(open))));
        if (extend(more))
            return true;
        m_queens.pop_back();
    }
    return false;
}

} // namespace queenscope
