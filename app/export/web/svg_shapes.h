#pragma once

#include <QColor>
#include <QPainter>

#include <functional>
#include <vector>

namespace queenscope {

/// One element of an SVG.
struct SvgShape {
    /// `path`, `rect` or `text`.
    QString tag;
    /// All that follows the tag's name, but for its colours.
    QString rest;
    /// Not valid, if it has none.
    QColor fill;
    QColor stroke;
};

/// What `paint` paints, an element for each stroke. Unlike QSvgGenerator's, each stands by itself, so that
/// pictures can share them, and a picture has the same elements in both themes. There is no clipping, and no
/// images.
std::vector<SvgShape> svgShapesOf(const std::function<void(QPainter&)>& paint);

} // namespace queenscope
