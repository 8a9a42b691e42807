#pragma once

#include "app/paint/board/grid.h"

namespace queenscope {

/// `90° right`
QString shortName(Transform transform);

/// A line for each image.
QString familyInWords(const Board& board, Numbering numbering);

/// A board's eight rotations and reflections, with equal ones marked.
struct FamilyScene {
    Board board;
    std::optional<Transform> selected;
    /// What follows each image's name, such as its number. An equal image repeats that of its first twin.
    std::array<QString, allTransforms.size()> tags;

    void paint(const Painter& draw, const QRectF& box) const;
    static std::optional<Transform> imageAt(const QRectF& box, QPointF point);
};

} // namespace queenscope
