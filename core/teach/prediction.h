#pragma once

#include "core/base/random.h"
#include "core/search/snapshot.h"

// Predicting a search. A move is a place or a backtrack, and an answer is the square on which it happens.
namespace queenscope {

/// The cursor just after the next move. Nothing if the search ends without one.
std::optional<Cursor> afterNextMove(Cursor cursor);

struct Judgement {
    enum class Kind : std::uint8_t {
        Right,
        Blocked,
        Given,
        /// Only the last queen placed can be taken back.
        NotTheLast,
        /// The last queen stays while her successor has a square to try.
        TooSoon,
        Attacked,
        /// The board is given up before any square is tried, since `line` has no open square, if that is why.
        GivenUp,
        /// The search is filling `line`.
        OtherLine,
        TriedAlready,
        /// It is free, but `first` comes before it.
        NotTheFirst,
    };

    Kind kind = Kind::Right;
    Square answer;
    std::vector<Attack> attacks;
    std::optional<Line> line;
    Square first;
    /// For `OtherLine`: the open squares of that line, and of the answer's row if that is empty.
    int open = 0;
    std::optional<int> openInOwn;
};

/// There must be a next move.
Judgement judgeAnswer(const Cursor& cursor, Square answer);

/// Shows a wrong answer as a rejected square.
Snapshot withSlip(Snapshot snapshot, const Judgement& slip);

/// The start of `moves` moves in a row, early in a search. If it can be, half or more are places, and two or
/// more backtracks.
Cursor randomStretch(const Search& search, int moves, Random& random);

} // namespace queenscope
