#pragma once

#include "app/paint/painter.h"

#include <vector>

namespace queenscope {

/// A card of a slide, with its place in `Frame::room`.
struct Panel {
    QString title;
    QRectF place;
    Scene scene;
    /// What it is laid out for, if it is magnified in a larger place.
    QSizeF room = {};
    Numbering numbering = {};

    /// With its top left corner at the origin.
    void paint(const Painter& draw) const;
};

/// What a slide shows at one step of its walk.
struct Frame {
    static constexpr QSizeF room{936, 380};

    /// None, if the slide is only text.
    std::vector<Panel> panels;
    QString sentence;

    /// The panels, as large as fits at the top of a box.
    void paint(const Painter& draw, const QRectF& box) const;
};

/// Two places with a gap between them, of which the first has its `share`. One that is not wanted leaves all
/// to the other.
std::pair<QRectF, QRectF> divide(const QRectF& box, Qt::Orientation orientation, double share,
                                 bool first = true, bool second = true);

} // namespace queenscope
