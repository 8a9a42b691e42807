#pragma once

#include "core/base/lists.h"
#include "core/board/board.h"

#include <string_view>

namespace queenscope {

/// The eight symmetries of a square.
enum class Transform : std::uint8_t {
    Identity,
    RotateRight,
    Rotate180,
    RotateLeft,
    ReflectColumns,
    ReflectRows,
    ReflectDiagonal,
    ReflectAntidiagonal,
};

inline constexpr auto allTransforms = allUpTo<Transform::ReflectAntidiagonal>();

class TransformSet {
public:
    constexpr TransformSet() = default;
    static constexpr TransformSet all() { return TransformSet(0xff); }

    constexpr void insert(Transform transform) { m_bits |= bitOf(transform); }
    [[nodiscard]] constexpr bool contains(Transform transform) const
    {
        return (m_bits & bitOf(transform)) != 0;
    }
    [[nodiscard]] constexpr int size() const { return bitCount(m_bits); }
    constexpr TransformSet operator&(TransformSet other) const { return TransformSet(m_bits & other.m_bits); }
    friend constexpr bool operator==(TransformSet, TransformSet) = default;

private:
    explicit constexpr TransformSet(int bits) : m_bits(static_cast<std::uint8_t>(bits)) {}
    static constexpr std::uint8_t bitOf(Transform transform)
    {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(transform));
    }

    std::uint8_t m_bits = 0;
};

/// What leaves a solution unchanged. No solution but that of N = 1 is its own reflection.
enum class SymmetryClass : std::uint8_t { None, HalfTurn, QuarterTurn, All };

inline constexpr auto allSymmetryClasses = allUpTo<SymmetryClass::All>();

constexpr Square image(Square square, Transform transform, int size)
{
    const auto [row, column] = square;
    const int farRow = size + 1 - row;
    const int farColumn = size + 1 - column;
    switch (transform) {
    case Transform::Identity: break;
    case Transform::RotateRight: return {column, farRow};
    case Transform::Rotate180: return {farRow, farColumn};
    case Transform::RotateLeft: return {farColumn, row};
    case Transform::ReflectColumns: return {row, farColumn};
    case Transform::ReflectRows: return {farRow, column};
    case Transform::ReflectDiagonal: return {column, row};
    case Transform::ReflectAntidiagonal: return {farColumn, farRow};
    }
    return square;
}

Board image(const Board& board, Transform transform);

/// The one transform that does `first` and then `second`.
Transform compose(Transform first, Transform second);
Transform inverse(Transform transform);

/// The transforms that leave a board as it is.
TransformSet symmetries(const Board& board);

/// The first transform that gives the same board as `transform` does.
Transform firstEqualImage(const Board& board, Transform transform);

SymmetryClass symmetryClass(const Board& solution);

/// How many of a solution's eight images differ: its family's size on a plain board.
constexpr int imageCount(SymmetryClass symmetry)
{
    return 8 >> static_cast<int>(symmetry);
}

/// Of a board's images under `group`, the first in dictionary order.
Board firstOfFamily(const Board& board, TransformSet group);

/// How many different boards the transforms in `group` make of a board.
int familySize(const Board& board, TransformSet group);

constexpr std::string_view name(Transform transform)
{
    constexpr std::array names{"identity",        "rotate-right", "rotate-180",       "rotate-left",
                               "reflect-columns", "reflect-rows", "reflect-diagonal", "reflect-antidiagonal"};
    return names.at(static_cast<std::size_t>(transform));
}

constexpr std::string_view name(SymmetryClass symmetry)
{
    constexpr std::array names{"none", "half-turn", "quarter-turn", "all"};
    return names.at(static_cast<std::size_t>(symmetry));
}

} // namespace queenscope
