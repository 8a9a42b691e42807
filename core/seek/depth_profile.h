#pragma once

#include "core/seek/estimate.h"

// Sizes for charts: counted where that takes a few seconds, and estimated beyond.
namespace queenscope {

/// Nodes per depth.
struct DepthProfile {
    std::vector<double> profile;
    bool exact = false;
    /// No better figures are to be had quickly.
    bool settled = false;
    /// In full, if exact.
    std::optional<Natural> nodes;
    double solutions = 0;

    [[nodiscard]] double roughNodes() const;
};

/// By formula, or else by probes. It takes some hundredths of a second.
DepthProfile estimatedProfile(const Search& search);
/// The result means nothing if it was told to stop.
DepthProfile depthProfileOf(const Search& search, const std::stop_token& stop = {});

/// C(N², N), Nᴺ and N!: the full boards of the three searches that test nothing else.
std::array<Natural, 3> fullBoardCounts(int size);

/// How many boards each idea leaves to look at, on a plain board of one size.
struct SizeSample {
    std::array<Natural, 3> boards;
    DepthProfile backtracking;
};

SizeSample sizeSampleOf(int size, const std::stop_token& stop = {});

} // namespace queenscope
