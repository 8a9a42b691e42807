#pragma once

#include "core/board/symmetry.h"

namespace queenscope {

/// What a node concludes about the board instead of trying squares. All after `Solution` are failures.
enum class Verdict : std::uint8_t { None, Solution, Conflict, LineRanOut, EarlierImage };

/// What one call of a search does: its verdict, or the squares it tries, in ascending order.
struct Node {
    Verdict verdict = Verdict::None;
    /// The line that it tries, or the one that ran out.
    Line line;
    Mask tried = 0;
    /// The tried squares that get a queen. The others are rejected.
    Mask open = 0;
    /// If its row is not 0, the node goes on from `line` through the vacant squares of the rows below, as far
    /// as this square, and puts a queen on each.
    Square runsTo;
    /// The symmetries still unbroken, for a strategy that hands them down.
    TransformSet symmetries;

    static constexpr Node concluding(Verdict verdict, Line line = {})
    {
        return {verdict, line, 0, 0, {}, {}};
    }
    static constexpr Node testing(Line line, Mask tried, Mask open)
    {
        return {Verdict::None, line, tried, open, {}, {}};
    }
    static constexpr Node placing(Line line, Mask squares) { return testing(line, squares, squares); }

    [[nodiscard]] constexpr bool spansRows() const { return runsTo.row != 0; }
    [[nodiscard]] constexpr bool accepts(Square square) const
    {
        return spansRows() || hasBit(open, line.positionOf(square));
    }
};

} // namespace queenscope
