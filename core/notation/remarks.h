#pragma once

#include "core/base/count.h"

#include <optional>
#include <string_view>
#include <vector>

namespace queenscope {

/// What a program's output says besides its boards.
struct Remarks {
    struct Total {
        int line = 0;
        Count count = 0;
        /// If the line names one.
        std::optional<int> size;
    };

    /// The first line of a traceback, an exception or a crash.
    std::optional<int> crashLine;
    /// Only lines that can mean nothing else. `No solution` is a total of 0.
    std::vector<Total> totals;
    /// The first line with Java's `[I@1b6d3586`, which is an array's address in place of its numbers.
    std::optional<int> addressLine;
    /// The first that ends in the board of one queen, which is too small to be told from other text by
    /// itself.
    std::optional<int> oneQueenLine;
    /// Those that are not empty.
    int lines = 0;
    /// Of a number of six digits or more by itself, if there is just one such. It may be the student's own.
    std::optional<int> loneNumberLine;
};

Remarks remarksIn(std::u16string_view text);

} // namespace queenscope
