#include "core/board/problem.h"

#include <cassert>

namespace queenscope {

Problem::Problem(int size) : m_size(size)
{
    assert(size >= 1 && size <= maxSize);
    std::fill_n(m_vacantByRow.begin(), size, firstBits(size));
    m_vacantByColumn = m_vacantByRow;
}

void Problem::give(Square square)
{
    occupy(square);
    m_givens.insert(std::ranges::lower_bound(m_givens, square), square);
}

void Problem::vacate(Square square)
{
    assert(square.isOn(m_size));
    std::erase(m_givens, square);
    m_vacantByRow[square.row - 1] |= bitAt(square.column);
    m_vacantByColumn[square.column - 1] |= bitAt(square.row);
}

void Problem::occupy(Square square)
{
    assert(square.isOn(m_size));
    std::erase(m_givens, square);
    m_vacantByRow[square.row - 1] &= ~bitAt(square.column);
    m_vacantByColumn[square.column - 1] &= ~bitAt(square.row);
}

std::vector<Square> Problem::blocked() const
{
    std::vector<Square> squares;
    for (int row = 1; row <= m_size; ++row) {
        for (Mask used = firstBits(m_size) & ~m_vacantByRow[row - 1]; used != 0; used = withoutFirst(used)) {
            if (const Square square{row, firstPosition(used)}; !isGiven(square))
                squares.push_back(square);
        }
    }
    return squares;
}

bool Problem::isGiven(Square square) const
{
    return std::ranges::binary_search(m_givens, square);
}

bool Problem::isBlocked(Square square) const
{
    return !hasBit(m_vacantByRow[square.row - 1], square.column) && !isGiven(square);
}

bool Problem::admits(const Board& board) const
{
    return board.size() == m_size && std::ranges::includes(board.queens(), m_givens) &&
           std::ranges::none_of(board.queens(), [&](Square queen) { return isBlocked(queen); });
}

Problem image(const Problem& problem, Transform transform)
{
    Problem result(problem.size());
    for (const Square square : problem.blocked())
        result.block(image(square, transform, problem.size()));
    for (const Square square : problem.givens())
        result.give(image(square, transform, problem.size()));
    return result;
}

TransformSet symmetries(const Problem& problem)
{
    TransformSet set;
    for (const Transform transform : allTransforms) {
        if (image(problem, transform) == problem)
            set.insert(transform);
    }
    return set;
}

} // namespace queenscope
