#pragma once

#include "core/notation/reading.h"
#include "core/notation/remarks.h"

namespace queenscope {

/// All that a program has printed.
struct ProgramOutput {
    /// Of one size: the one that was asked for, or else the one with the most. Its size is 0 if nothing tells
    /// it.
    Reading reading;
    /// The solutions of each other size.
    std::vector<BoardList> otherSizes;
    Remarks remarks;
    /// It has no boards, and is empty or says that it found none.
    bool findsNothing = false;
    /// It has no boards of the size that was asked for, but some of this.
    std::optional<int> wrongSize = std::nullopt;
};

/// Throws InputError, unless it holds a board, a crash or word that there is no solution.
ProgramOutput readOutput(std::u16string_view text, const ReadOptions& options);

} // namespace queenscope
