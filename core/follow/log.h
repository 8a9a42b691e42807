#pragma once

#include "core/follow/recording.h"

#include <string_view>

// The log of a program in any language: lines with `place ROW COLUMN` and `remove ROW COLUMN`, among any
// others. Our own traces are such logs, with `backtrack` for `remove`.

namespace queenscope {

inline constexpr std::size_t maxLogBytes = std::size_t{64} << 20;

/// Whether a queen is placed early in it, and one is taken back. Without that, `Queen placed at 1, 2` may be
/// part of a solution.
bool isLog(std::u16string_view text);

/// Without a size, it takes one that a line states as `N = 6`, or else the least that holds every queen.
/// Throws InputError.
Recording readLog(std::u16string_view text, std::optional<int> size = {});

/// What else the program printed, each line where it was.
std::u16string outputAround(std::u16string_view log);

} // namespace queenscope
