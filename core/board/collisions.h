#pragma once

#include "core/board/board.h"

namespace queenscope {

/// The rows, columns and diagonals that hold a queen, as bit sets that answer for a whole line at once.
class Collisions {
public:
    Collisions() = default;
    explicit Collisions(std::span<const Square> queens)
    {
        for (const Square queen : queens)
            add(queen);
    }

    void add(Square queen)
    {
        m_rows |= bitAt(queen.row);
        m_columns |= bitAt(queen.column);
        m_plus.set(queen.diagPlus() - 2);
        m_minusByColumn.set(maxSize - 1 - queen.diagMinus());
        m_minusByRow.set(maxSize - 1 + queen.diagMinus());
    }

    /// The rows, or the columns, that hold a queen.
    [[nodiscard]] Mask taken(Axis axis) const { return axis == Axis::Row ? m_rows : m_columns; }

    /// The positions of a line that lie on a taken diagonal. Bits beyond the board may be set.
    [[nodiscard]] Mask onDiagPlus(Line line) const { return m_plus.window(line.index - 1); }
    [[nodiscard]] Mask onDiagMinus(Line line) const
    {
        return (line.axis == Axis::Row ? m_minusByColumn : m_minusByRow).window(maxSize - line.index);
    }

    /// The positions of an empty line that are attacked.
    [[nodiscard]] Mask crossing(Line line) const
    {
        return (line.axis == Axis::Row ? m_columns : m_rows) | onDiagPlus(line) | onDiagMinus(line);
    }

    [[nodiscard]] bool attacks(Square square) const
    {
        return hasBit(m_rows, square.row) || hasBit(crossing({Axis::Row, square.row}), square.column);
    }

private:
    /// The 127 diagonals of one direction. Any line crosses 64 neighbouring ones.
    struct Diagonals {
        Mask low = 0;
        Mask high = 0;

        void set(int index)
        {
            const Mask bit = Mask{1} << (index & 63);
            low |= index < 64 ? bit : 0;
            high |= index < 64 ? 0 : bit;
        }
        // Two shifts, because one of 64 is undefined.
        [[nodiscard]] Mask window(int first) const { return (low >> first) | (high << 1 << (63 - first)); }
    };

    Mask m_rows = 0;
    Mask m_columns = 0;
    Diagonals m_plus;
    // Diag− falls along a row and rises along a column, so it is kept in both directions.
    Diagonals m_minusByColumn;
    Diagonals m_minusByRow;
};

/// The squares of another row that a queen attacks.
constexpr Mask attackedIn(int row, Square queen)
{
    const int gap = row > queen.row ? row - queen.row : queen.row - row;
    const Mask own = bitAt(queen.column);
    return own | own << gap | own >> gap;
}

/// They are all on the board, and none attacks another.
inline bool areAtPeace(std::span<const Square> queens, int size)
{
    Collisions taken;
    for (const Square queen : queens) {
        if (!queen.isOn(size) || taken.attacks(queen))
            return false;
        taken.add(queen);
    }
    return true;
}

inline bool isSolution(const Board& board)
{
    return std::ssize(board.queens()) == board.size() && areAtPeace(board.queens(), board.size());
}

} // namespace queenscope
