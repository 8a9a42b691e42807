#pragma once

#include "core/follow/recording.h"

#include <memory>

namespace queenscope {

// The steps of a trace. Where a variable can be read as a board, they are the calls of that one function,
// each with its queens. Otherwise they are the calls of every recursive function.

using TracePointer = std::shared_ptr<const RunTrace>;

/// Of a program that searches several sizes, it keeps `wanted` or else the one with the most calls. `board`
/// names the variable to read, or is empty for the best.
Recording recordingOf(const TracePointer& trace, std::optional<int> wanted, std::string_view board);

/// The same run without its boards.
Recording withoutBoards(const Recording& recording, Obstacle why);

} // namespace queenscope
