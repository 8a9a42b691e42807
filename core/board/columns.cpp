#include "core/board/columns.h"

namespace queenscope {
namespace {

bool isUnchangedBy(const Columns& solution, int size, Transform transform)
{
    for (int row = 1; row <= size; ++row) {
        const Square moved = image(Square{row, solution.ofRow[row - 1]}, transform, size);
        if (solution.ofRow[moved.row - 1] != moved.column)
            return false;
    }
    return true;
}

} // namespace

Board Columns::toBoard(int size) const
{
    std::vector<Square> queens(size);
    std::size_t count = 0;
    for (int row = 1; row <= size; ++row) {
        queens[count] = {row, ofRow[row - 1]};
        count += ofRow[row - 1] != 0 ? 1 : 0;
    }
    queens.resize(count);
    return {size, std::move(queens)};
}

SymmetryClass symmetryClass(const Columns& solution, int size)
{
    if (size == 1)
        return SymmetryClass::All;
    if (!isUnchangedBy(solution, size, Transform::Rotate180))
        return SymmetryClass::None;
    return isUnchangedBy(solution, size, Transform::RotateRight) ? SymmetryClass::QuarterTurn
                                                                 : SymmetryClass::HalfTurn;
}

bool isFirstOfFamily(const Columns& solution, int size, TransformSet group)
{
    Columns transposed;
    for (int row = 1; row <= size; ++row)
        transposed.set({solution.ofRow[row - 1], row});

    // Every image is the solution or its transpose, read from either end, with its columns mirrored or not.
    const auto sortsEarlier = [&](Transform transform, const Columns& source, bool fromBottom,
                                  bool mirrored) {
        for (int i = 0; i < size && group.contains(transform); ++i) {
            const int read = source.ofRow[fromBottom ? size - 1 - i : i];
            if (const int column = mirrored ? size + 1 - read : read; column != solution.ofRow[i])
                return column < solution.ofRow[i];
        }
        return false;
    };
    return !(sortsEarlier(Transform::ReflectColumns, solution, false, true) ||
             sortsEarlier(Transform::ReflectRows, solution, true, false) ||
             sortsEarlier(Transform::Rotate180, solution, true, true) ||
             sortsEarlier(Transform::ReflectDiagonal, transposed, false, false) ||
             sortsEarlier(Transform::RotateRight, transposed, false, true) ||
             sortsEarlier(Transform::RotateLeft, transposed, true, false) ||
             sortsEarlier(Transform::ReflectAntidiagonal, transposed, true, true));
}

} // namespace queenscope
