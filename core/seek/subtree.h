#pragma once

#include "core/search/path.h"

// The size of one subtree, by the quickest way that its strategy allows: a vector kernel, a formula, or a
// plain walk.
namespace queenscope {

/// An amount of counting, in units of about a nanosecond. It is worked out from node counts, not timed.
using Effort = std::uint64_t;

/// Subtrees up to this effort are counted in one piece. Larger ones are split, and their parts remembered.
inline constexpr Effort pieceEffort = 300'000;

/// Probes underrate a subtree more often than not, so a piece may run this far over before it is given up.
inline constexpr Effort pieceLimit = 4 * pieceEffort;

/// Enough to tell a subtree of microseconds from one of seconds, which is all that is asked of them.
inline constexpr int quickProbes = 4;

/// What it takes to begin a piece, however small it proves.
inline constexpr Effort pieceOverhead = 2'000;

/// The effort of making one node by the strategy's own rules.
Effort stepEffort(const Path& path);

/// Guesses the effort of counting the subtree at the end of a path, from random probes. Stops early once the
/// answer is sure to be above `enough`.
double guessEffort(const Path& path, int probes, double enough);

bool seemsWithin(const Path& path, Effort effort);

struct Piece {
    Totals totals;
    Profile profile{};
};

struct Attempt {
    std::optional<Piece> piece;
    Effort spent = 0;
};

/// Counts a subtree on the calling thread, unless it seems, or proves, to be much more than `pieceEffort`.
Attempt countPiece(const Path& path);

} // namespace queenscope
