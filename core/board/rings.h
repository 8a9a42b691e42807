#pragma once

#include "core/board/problem.h"

namespace queenscope {

/// What filling a board from the outside in has shown so far. Each finished ring is compared with its images,
/// and kept only if none sorts earlier. That finds one solution of each family.
struct RingStep {
    /// The symmetries that leave the finished rings as they are.
    TransformSet unbroken;
    /// The ring that the last queen has finished, if she has.
    int finishedRing = 0;
    /// Gives the earliest image that sorts before the board, which is then given up.
    std::optional<Transform> earlier = std::nullopt;
    /// The next side of a ring to fill. Once no symmetry is left, any order will do.
    std::optional<Line> side = std::nullopt;
};

/// `queens` are the givens, and then the others as they were placed. `unbroken` is that of the step before.
RingStep ringStep(const Problem& problem, const std::vector<Square>& queens, TransformSet unbroken);

} // namespace queenscope
