#pragma once

#include "core/board/board.h"
#include "core/board/symmetry.h"

#include <QString>

namespace queenscope {

/// How rows, columns and diagonals are named. It is passed to whatever says or paints one.
struct Numbering {
    int first = 1;
    /// Without their numbers, every diagonal is just "a diagonal".
    bool namesDiagonals = true;
    /// What it is given is in the frame of a search that fills columns, where a row stands for a column.
    bool byColumns = false;

    /// A row or a column, as it is shown.
    [[nodiscard]] int of(int index) const { return index - 1 + first; }
    [[nodiscard]] Square of(Square square) const { return {of(square.row), of(square.column)}; }

    /// A square of the search's frame, as it is shown on the board.
    [[nodiscard]] Square onBoard(Square square) const
    {
        return byColumns ? of({square.column, square.row}) : of(square);
    }
    [[nodiscard]] Transform onBoard(Transform transform) const;
    /// A sentence or pseudo-code about such a search, which is that about rows with the two words exchanged.
    /// It must be applied once, to the finished text.
    [[nodiscard]] QString worded(const QString& text) const;
    /// The same for a line of a real program.
    [[nodiscard]] QString coded(const QString& line) const;

    /// `row 2, column 6`
    [[nodiscard]] QString square(Square square) const;
    /// `2,6`
    [[nodiscard]] QString pair(Square square) const;
    /// `2 4 1 3`, or pairs if two queens share a row.
    [[nodiscard]] QString board(const Board& board) const;
    /// `row 2`
    [[nodiscard]] QString line(Line line) const;
    /// `Diag+ 8`
    [[nodiscard]] QString sharedLine(const Attack& attack) const;
    /// Names the last of some attacks, and counts the others.
    [[nodiscard]] QString clashes(std::span<const Attack> attacks) const;
    /// A board for those who cannot see it: its queens, and then a sentence.
    [[nodiscard]] QString position(const Board& board, const QString& sentence) const;

    friend bool operator==(Numbering, Numbering) = default;
};

} // namespace queenscope
