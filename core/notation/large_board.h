#pragma once

#include "core/board/square.h"

#include <string_view>
#include <utility>

namespace queenscope {

/// What is found of a board that is too large for a `Board`.
struct LargeBoard {
    int size = 0;
    /// The first two queens who attack each other, counted from 1.
    std::optional<std::pair<Square, Square>> clash;
};

/// If the text is one line of more than 64 numbers, each a row's column from 0 or from 1, with nothing else
/// but brackets and commas. It takes linear time.
std::optional<LargeBoard> largeBoardIn(std::u16string_view text);

} // namespace queenscope
