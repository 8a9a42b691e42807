#pragma once

#include "app/paint/tree/tree_layout.h"

namespace queenscope {

/// The width of the level names, to the left of the tree.
inline constexpr qreal treeGutter = 50;

/// How a tree's layout lies in its box. `room` is the size of that box without the gutter.
struct TreeCamera {
    QPointF offset;
    /// A wide tree seen from afar keeps its height.
    QSizeF zoom{1, 1};

    /// At which all of it is in view, but no larger than full size.
    static qreal fittingZoom(const TreeLayout& layout, QSizeF room);
    /// Full size for a path; for a whole search, what shows all of it, while its boards stay legible.
    static qreal naturalZoom(const TreeLayout& layout, QSizeF room);
    void setZoom(qreal wanted, const TreeLayout& layout, QSizeF room);
    /// At a `centre`, or else moved as little as it can be to have the current node and its children in view.
    void aim(const Tree& tree, const TreeLayout& layout, QSizeF room, qreal wanted,
             std::optional<QPointF> centre = {});
    void bringIntoView(QPointF point, const TreeLayout& layout, QSizeF room);
    /// What lies in the middle of the room, in fractions of the layout's width and height.
    [[nodiscard]] QPointF centre(const TreeLayout& layout, QSizeF room) const;
    void keepInBounds(const TreeLayout& layout, QSizeF room);

    /// Too far away for shapes and text.
    [[nodiscard]] bool isDistant() const { return zoom.width() < zoom.height(); }
    [[nodiscard]] QPointF toScene(const QRectF& box, QPointF point) const;
    [[nodiscard]] QPointF toLayout(const QRectF& box, QPointF point) const;
};

} // namespace queenscope
