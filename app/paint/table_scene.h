#pragma once

#include "app/paint/painter.h"

#include <span>

namespace queenscope {

/// A heading and rows, with names on the left and figures to the right. Type shrinks until all fits.
void paintTable(const Painter& draw, const QRectF& box, std::span<const QStringList> rows);

} // namespace queenscope
