#pragma once

#include "core/count/count_plan.h"

#include <string>

// A count's state as text, which names the count that it belongs to and ends in a checksum.
namespace queenscope {

inline constexpr std::size_t maxCheckpointBytes = 1U << 16;

std::string checkpointText(const CountPlan& plan, const CountState& state);

/// Throws InputError if the text is damaged, of a later version, or of another count.
CountState readCheckpoint(std::string_view stored, const CountPlan& plan);

} // namespace queenscope
