#pragma once

#include "core/count/kernels/kernels.h"

namespace queenscope {

/// The order in which the solution kernel takes the rows, and all that is the same for every node of a depth.
struct KernelPlan {
    struct Step {
        int row = 0;
        std::uint32_t allowed = 0;
        /// The columns that no row from this one on allows.
        std::uint32_t closed = 0;
        /// Where this row's first column lies among the diagonals of each direction.
        int plusShift = 0;
        int minusShift = 0;
        /// The squares whose diagonal is past the 32nd. Its bit is among the free columns, so much higher
        /// than the square's own.
        std::uint32_t spilled = 0;
        int spillShift = 0;
    };

    explicit KernelPlan(const Rows& rows);

    /// All the diagonals of the open squares have a bit, so rows can be taken in any order. Otherwise they go
    /// from the top down, and a lane holds only the diagonals that cross the present row.
    bool wholeBoard = false;
    /// Of the whole board, those that have no open square.
    std::uint32_t closedPlus = 0;
    std::uint32_t closedMinus = 0;
    /// Some squares are closed though their column and those diagonals are not, as blocked ones are.
    bool hasHoles = true;
    int count = 0;
    int firstColumn = 1; // that of the lowest bit
    std::uint32_t columns = 0;
    std::array<Step, maxVectorSize + 1> steps{};
};

} // namespace queenscope
