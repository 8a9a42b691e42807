#pragma once

#include "core/board/problem.h"

#include <stop_token>

namespace queenscope {

/// A few queens that stand beside the givens, and with them one piece of a count.
struct Prefix {
    std::array<std::array<std::uint8_t, 2>, 4> squares{}; // row and column; 0 past the last
    /// How many prefixes this one stands for: its images under the problem's symmetries.
    std::uint8_t weight = 1;

    void add(Square square);
    /// The givens, and then these.
    [[nodiscard]] std::vector<Square> queens(const Problem& problem) const;
};

/// The ways to fill the outer rows and columns, one of each symmetry class.
std::vector<Prefix> outerRingClasses(const Problem& problem, const std::stop_token& stop);

} // namespace queenscope
