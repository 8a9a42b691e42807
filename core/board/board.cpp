#include "core/board/board.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace queenscope {

Board::Board(int size, std::vector<Square> queens) : m_size(size), m_queens(std::move(queens))
{
    // Most boards come with one queen per row, from the top.
    if (std::ranges::adjacent_find(m_queens, std::greater_equal(), &Square::row) != m_queens.end())
        std::ranges::sort(m_queens);
}

Board Board::fromColumns(std::span<const int> columns)
{
    std::vector<Square> queens;
    queens.reserve(columns.size());
    int row = 0;
    for (const int column : columns)
        queens.push_back({++row, column});
    return {row, std::move(queens)};
}

bool Board::holds(Square square) const
{
    return std::ranges::binary_search(m_queens, square);
}

std::vector<Square> squaresOf(Line line, Mask positions)
{
    std::vector<Square> squares;
    squares.reserve(bitCount(positions));
    for (; positions != 0; positions = withoutFirst(positions))
        squares.push_back(line.at(firstPosition(positions)));
    return squares;
}

std::vector<Attack> attacksOn(Square target, std::span<const Square> queens)
{
    std::vector<Attack> attacks;
    for (const Square queen : queens) {
        if (const auto along = sharedLine(queen, target))
            attacks.push_back({queen, target, *along});
    }
    return attacks;
}

std::vector<Attack> conflicts(std::span<const Square> queens)
{
    std::vector<Attack> all;
    for (std::size_t i = 1; i < queens.size(); ++i) {
        const auto attacks = attacksOn(queens[i], queens.first(i));
        all.insert(all.end(), attacks.begin(), attacks.end());
    }
    return all;
}

Board outerRings(const Board& board, int rings)
{
    std::vector<Square> queens = board.queens();
    std::erase_if(queens, [&](Square queen) { return ringOf(queen, board.size()) > rings; });
    return {board.size(), std::move(queens)};
}

} // namespace queenscope
