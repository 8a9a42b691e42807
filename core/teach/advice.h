#pragma once

#include "core/search/snapshot.h"

// Help for someone who places queens by hand. `placed` is in the order of placing, on vacant squares.
namespace queenscope {

/// The problem, with these queens given as well. It need not be sound.
Problem withQueens(Problem problem, std::span<const Square> placed);

/// Without those that are off the board, on a square that is not vacant, repeated, or more than N.
std::vector<Square> fittingQueens(const Problem& problem, std::span<const Square> wanted);

struct Outlook {
    /// Some way to finish the board.
    std::optional<Board> completion;
    /// If there is none: how many of the placed queens it takes to leave none. 0 if the problem has no
    /// solution.
    std::optional<std::size_t> doomedAfter = std::nullopt;
};

/// Nothing if there is none, or it was told to stop.
std::optional<Board> completionOf(const Problem& problem, std::span<const Square> placed,
                                  const std::stop_token& stop = {});
/// That, and the queen to blame, which can take far longer to find. The result means nothing if it was told
/// to stop.
Outlook outlookOf(const Problem& problem, std::span<const Square> placed, const std::stop_token& stop = {});
/// Roughly how long that takes, of a board that cannot be completed.
double guessSecondsToBlame(const Problem& problem, std::span<const Square> placed);

/// The completion's queen in the empty row that has the fewest open squares. There must be an empty row.
Square hintFrom(const Problem& withPlaced, const Board& completion);

/// A board that is no moment of a search, with its attacks.
Snapshot snapshotByHand(const Problem& problem, std::span<const Square> placed);

} // namespace queenscope
