#pragma once

#include "core/base/progress.h"
#include "core/search/cursor.h"

namespace queenscope {

// A check is one test of two squares against each other, which is the fair measure of work across strategies.

/// Takes a step, and adds its checks. The strategy must have `Rules::checks`.
inline bool stepCountingChecks(Cursor& cursor, Count& checks)
{
    const bool moved = cursor.forward();
    checks += moved ? cursor.path().rules().checks(cursor) : 0;
    return moved;
}

/// Of a whole search, by walking it. Nothing if `progress` stops that, or the strategy tests no pairs.
std::optional<Count> countChecks(const Search& search, const Progress& progress);

/// A candidate is checked against the queens in the order placed, until the first attack.
Count checksOfCandidate(const Cursor& cursor);
/// So is each queen of a full board.
Count checksOfFullBoard(const Cursor& cursor);

} // namespace queenscope
