#include "core/board/rings.h"

#include "core/board/collisions.h"

namespace queenscope {

RingStep ringStep(const Problem& problem, const std::vector<Square>& queens, TransformSet unbroken)
{
    const int size = problem.size();
    const Collisions taken(queens);
    const Mask empty = firstBits(size) & ~(taken.taken(Axis::Row) & taken.taken(Axis::Column));
    const int openRing =
        empty == 0 ? size + 1
                   : std::min(ringOf(firstPosition(empty), size), ringOf(lastPosition(empty), size));
    const int lastRing = queens.size() > problem.givens().size() ? ringOf(queens.back(), size) : 0;
    RingStep step{unbroken};
    if (unbroken.size() > 1 && lastRing < openRing) {
        const Board board(size, queens);
        Board earliest = board;
        for (const Transform transform : allTransforms) {
            if (Board other = image(board, transform); unbroken.contains(transform) && other < earliest) {
                earliest = std::move(other);
                step.earlier = transform;
            }
        }
        step.finishedRing = lastRing;
        step.unbroken = step.earlier ? unbroken : unbroken & symmetries(board);
    }
    // The top first, and then clockwise.
    const int farSide = size + 1 - openRing;
    for (const Line side : {Line{Axis::Row, openRing},
                            {Axis::Column, farSide},
                            {Axis::Row, farSide},
                            {Axis::Column, openRing}}) {
        if (!step.side && empty != 0 && step.unbroken.size() > 1 &&
            !hasBit(taken.taken(side.axis), side.index))
            step.side = side;
    }
    return step;
}

} // namespace queenscope
