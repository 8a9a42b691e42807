#pragma once

#include "core/board/square.h"
#include "core/follow/traced_value.h"

#include <optional>
#include <span>
#include <vector>

namespace queenscope {

// The ways in which a variable may be a board. Queens are in the program's own numbering.

enum class BoardShape : std::uint8_t {
    /// `[1, 3, -1, -1]`
    Columns,
    /// `[2, 4, 0, 0]`
    ColumnsFromOne,
    /// `[3, 1]`
    NewestFirst,
    /// `"13"`
    Digits,
    /// `[2, 8, 0, 0]`
    Bits,
    /// `[(0, 1), (1, 3)]` or `{0: 1, 1: 3}`
    Pairs,
    /// `{(0, 1): True, (0, 2): False}`
    MarkedPairs,
    /// `{1, 3}`, `[False, True, False, True]` or the mask 10. A column that was not taken before is the next
    /// row's.
    Members,
    GridOf,
    GridWithout,
    FlatGridOf,
};

using MaybeQueens = std::optional<std::vector<Square>>;

struct BoardReading {
    /// Only some rows count, as in `queens[:row]`. The others hold what earlier calls left there.
    struct Cut {
        int counter = 0;
        /// They begin at this row or, without it, at the counter and run to the end.
        std::optional<int> first;
        int offset = 0;
        Axis axis = Axis::Row;
    };

    /// This and the other variables are indices into a call's values.
    int variable = 0;
    BoardShape shape = BoardShape::Columns;
    /// What a grid's cell holds.
    std::string_view mark = {};
    std::optional<Cut> cut = std::nullopt;
    /// The two arguments of a call that puts its own queen down, as in `visit(row, column)`.
    std::optional<std::pair<int, int>> arriving = std::nullopt;

    /// Nothing if the values do not have this shape. `above` are the queens of the call before.
    [[nodiscard]] MaybeQueens queensIn(std::span<const TracedValue> values,
                                       std::span<const Square> above) const;
};

/// Turns a row that wraps a list into that list, and a queen into her two numbers. What was cut short becomes
/// nothing.
TracedValue withoutObjects(TracedValue value);

/// Those that are worth trying on a variable that has had these values, the likeliest first.
std::vector<BoardReading> plainReadingsOf(int variable, std::span<const TracedValue* const> values);

} // namespace queenscope
