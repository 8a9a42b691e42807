#pragma once

#include "core/follow/board_reading.h"

#include <string>
#include <tuple>

namespace queenscope {

// Finds the board among a function's variables, from its first calls. It is the reading that most often gains
// one queen with a call, and a different one with each call from the same caller. A wrong choice would give a
// right program a fault, so without a good reading there is none.

struct CallSamples {
    static constexpr int most = 250;

    struct Sample {
        /// At the start of the call. The last is its depth.
        std::vector<TracedValue> values;
        /// Indices: of its caller, or −1, and of the outermost call of its search.
        int caller = -1;
        int search = 0;
    };

    /// Of the values, such as `self.board`.
    std::vector<std::string> names;
    std::vector<Sample> samples;
};

/// A variable that holds N, or whose length is N and `spare`.
struct SizeSource {
    int variable = 0;
    std::optional<int> spare = std::nullopt;

    /// 0 if it does not tell.
    [[nodiscard]] int sizeIn(std::span<const TracedValue> values) const;
};

struct BoardChoice {
    /// How a reading's boards suit the program's N.
    enum class Fit : std::uint8_t { None, Unknown, TooWide, Within };

    BoardReading reading;
    std::optional<SizeSource> size;
    /// Every call that changed the board added one new queen.
    bool isPerfect = false;
    /// The calls that add one queen, the fit, and the boards that are at peace.
    std::tuple<int, Fit, int> rank;
};

/// Those that are named as N usually is.
std::vector<SizeSource> namedSizes(const CallSamples& calls, int sample);

/// The best reading of each variable that has one, the best of all first.
std::vector<BoardChoice> chooseBoards(CallSamples calls);

} // namespace queenscope
