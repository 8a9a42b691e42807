#pragma once

#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>

namespace queenscope {

inline constexpr int maxSize = 64;

/// Rows and columns count from 1, and row 1 is on top. Squares sort in reading order.
struct Square {
    int row = 0;
    int column = 0;

    [[nodiscard]] constexpr int diagPlus() const { return row + column; }
    [[nodiscard]] constexpr int diagMinus() const { return row - column; }
    [[nodiscard]] constexpr bool isOn(int size) const
    {
        return row >= 1 && row <= size && column >= 1 && column <= size;
    }
    friend constexpr auto operator<=>(Square, Square) = default;
};

enum class Axis : std::uint8_t { Row, Column };

/// A whole row or column.
struct Line {
    Axis axis = Axis::Row;
    int index = 0;

    [[nodiscard]] constexpr Square at(int position) const
    {
        return axis == Axis::Row ? Square{index, position} : Square{position, index};
    }
    [[nodiscard]] constexpr int positionOf(Square square) const
    {
        return axis == Axis::Row ? square.column : square.row;
    }
    friend constexpr bool operator==(Line, Line) = default;
};

/// The four ways in which a queen attacks.
enum class Along : std::uint8_t { Row, Column, DiagPlus, DiagMinus };

/// The number of the row, column or diagonal that runs through a square.
constexpr int lineNumber(Square square, Along along)
{
    switch (along) {
    case Along::Row: return square.row;
    case Along::Column: return square.column;
    case Along::DiagPlus: return square.diagPlus();
    case Along::DiagMinus: break;
    }
    return square.diagMinus();
}

constexpr std::optional<Along> sharedLine(Square a, Square b)
{
    for (const Along along : {Along::Row, Along::Column, Along::DiagPlus, Along::DiagMinus}) {
        if (lineNumber(a, along) == lineNumber(b, along))
            return along;
    }
    return std::nullopt;
}

/// The ring of the board that a row or column borders; the edge is ring 1.
constexpr int ringOf(int index, int size)
{
    return 2 * index <= size ? index : size + 1 - index;
}

constexpr int ringOf(Square square, int size)
{
    const int byRow = ringOf(square.row, size);
    const int byColumn = ringOf(square.column, size);
    return byRow < byColumn ? byRow : byColumn;
}

constexpr int ringCount(int size)
{
    return (size + 1) / 2;
}

} // namespace queenscope
