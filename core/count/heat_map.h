#pragma once

#include "core/base/count.h"
#include "core/board/problem.h"

#include <stop_token>

namespace queenscope {

/// In how many of a problem's solutions each square holds a queen.
struct HeatMap {
    int size = 0;
    std::vector<Count> counts; // in reading order

    [[nodiscard]] Count at(Square square) const { return counts[indexOf(square)]; }
    [[nodiscard]] Count& at(Square square) { return counts[indexOf(square)]; }
    [[nodiscard]] int indexOf(Square square) const { return (square.row - 1) * size + square.column - 1; }
};

/// Visits one solution of each family, on all cores. Nothing if it was told to stop. `progress` is given the
/// fraction done, by one thread at a time.
std::optional<HeatMap> heatMapOf(const Problem& problem, const std::stop_token& stop = {},
                                 const std::function<void(double)>& progress = {});

} // namespace queenscope
