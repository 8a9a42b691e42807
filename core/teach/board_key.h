#pragma once

#include "core/board/board.h"

// Small boards as single numbers, for comparing whole lists of them.
namespace queenscope {

/// Whole lists of solutions are compared up to this size.
inline constexpr int maxExpectedSize = 14;

/// A board with one queen per row, up to `maxExpectedSize`, in four bits a row. Keys sort in dictionary
/// order.
using BoardKey = std::uint64_t;
std::optional<BoardKey> keyOf(const Board& board);
Board boardOf(BoardKey key, int size);
/// In order.
std::vector<BoardKey> solutionKeys(int size);

} // namespace queenscope
