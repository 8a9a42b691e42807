#pragma once

#include "core/search/search.h"

#include <rapidcheck.h>

// Random problems and searches, for use inside a RapidCheck property.
namespace queenscope::test {

/// From `least` to `most`, however early in the run.
inline int anyInt(int least, int most)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

template <typename Items>
auto anyOf(const Items& items)
{
    return items.at(anyInt(0, static_cast<int>(items.size()) - 1));
}

inline Square anySquare(int size)
{
    return {anyInt(1, size), anyInt(1, size)};
}

/// Sound. Many are plain, and many others keep some symmetry.
inline Problem anyProblem(int smallest, int largest)
{
    const int size = anyInt(smallest, largest);
    Problem problem(size);
    const Transform symmetry = anyOf(allTransforms);
    for (int i = anyInt(-2, size / 2); i > 0; --i) {
        const Square square = anySquare(size);
        for (Square at = square; !problem.isBlocked(at); at = image(at, symmetry, size))
            problem.block(at);
    }
    for (int i = anyInt(-2, 2); i > 0; --i) {
        if (const Square square = anySquare(size); attacksOn(square, problem.givens()).empty())
            problem.give(square);
    }
    return problem;
}

/// Small enough to keep every step of.
inline Search anySearch(Strategy strategy)
{
    const int largest = strategy == Strategy::Permutations               ? 5
                        : rulesOf(strategy).idea == Idea::TestFullBoards ? 4
                                                                         : 7;
    return {anyProblem(1, largest), strategy, anyOf(allOrders)};
}

} // namespace queenscope::test
