#include "core/board/symmetry.h"

#include <utility>

namespace queenscope {

Board image(const Board& board, Transform transform)
{
    std::vector<Square> queens = board.queens();
    for (Square& queen : queens)
        queen = image(queen, transform, board.size());
    return {board.size(), std::move(queens)};
}

Transform compose(Transform first, Transform second)
{
    // This square has eight different images, so where it lands names the transform.
    constexpr Square probe{1, 2};
    constexpr int size = 4;
    const Square landed = image(image(probe, first, size), second, size);
    return *std::ranges::find(allTransforms, landed, [&](Transform t) { return image(probe, t, size); });
}

Transform inverse(Transform transform)
{
    return *std::ranges::find(allTransforms, Transform::Identity,
                              [&](Transform t) { return compose(transform, t); });
}

TransformSet symmetries(const Board& board)
{
    TransformSet set;
    for (const Transform transform : allTransforms) {
        if (image(board, transform) == board)
            set.insert(transform);
    }
    return set;
}

Transform firstEqualImage(const Board& board, Transform transform)
{
    return *std::ranges::find(allTransforms, image(board, transform),
                              [&](Transform t) { return image(board, t); });
}

SymmetryClass symmetryClass(const Board& solution)
{
    return *std::ranges::find(allSymmetryClasses, 8 / symmetries(solution).size(), imageCount);
}

Board firstOfFamily(const Board& board, TransformSet group)
{
    Board first = board;
    for (const Transform transform : allTransforms) {
        if (Board other = image(board, transform); group.contains(transform) && other < first)
            first = std::move(other);
    }
    return first;
}

int familySize(const Board& board, TransformSet group)
{
    const TransformSet own = symmetries(board);
    const auto fixing = std::ranges::count_if(
        allTransforms, [&](Transform t) { return group.contains(t) && own.contains(t); });
    return group.size() / static_cast<int>(fixing);
}

} // namespace queenscope
