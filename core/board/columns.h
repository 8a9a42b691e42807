#pragma once

#include "core/board/symmetry.h"

#include <cstring>

namespace queenscope {

/// A board with at most one queen per row, as each row's column. Unlike a Board, it is cheap enough to make
/// for each of a billion solutions.
struct Columns {
    std::array<std::uint8_t, maxSize> ofRow{}; // 0 for an empty row

    Columns() = default;
    explicit Columns(std::span<const Square> queens)
    {
        for (const Square queen : queens)
            set(queen);
    }

    void set(Square queen) { ofRow[queen.row - 1] = static_cast<std::uint8_t>(queen.column); }
    [[nodiscard]] Board toBoard(int size) const;

    /// Dictionary order.
    friend bool operator<(const Columns& a, const Columns& b)
    {
        return std::memcmp(a.ofRow.data(), b.ofRow.data(), maxSize) < 0;
    }
};

SymmetryClass symmetryClass(const Columns& solution, int size);

/// Whether no image of a solution under `group` sorts before it.
bool isFirstOfFamily(const Columns& solution, int size, TransformSet group);

} // namespace queenscope
