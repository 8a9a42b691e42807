#pragma once

#include "core/board/mask.h"
#include "core/board/square.h"

#include <span>
#include <vector>

namespace queenscope {

/// Queens on a board, kept in reading order. They need not be at peace, nor as many as the size.
class Board {
public:
    Board() = default;
    Board(int size, std::vector<Square> queens);
    /// One queen per row, from each row's column.
    static Board fromColumns(std::span<const int> columns);

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] const std::vector<Square>& queens() const { return m_queens; }
    [[nodiscard]] bool holds(Square square) const;

    /// Dictionary order.
    friend bool operator<(const Board& a, const Board& b) { return a.m_queens < b.m_queens; }
    friend bool operator==(const Board&, const Board&) = default;

private:
    int m_size = 0;
    std::vector<Square> m_queens;
};

std::vector<Square> squaresOf(Line line, Mask positions);

/// A queen, and a square on one of her lines.
struct Attack {
    Square queen;
    Square target;
    Along along = Along::Row;

    friend bool operator==(const Attack&, const Attack&) = default;
};

std::vector<Attack> attacksOn(Square target, std::span<const Square> queens);

/// Every pair of queens that share a line, the earlier one first.
std::vector<Attack> conflicts(std::span<const Square> queens);

/// The queens that stand on the outermost `rings` rings.
Board outerRings(const Board& board, int rings);

} // namespace queenscope
