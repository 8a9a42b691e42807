#pragma once

#include "app/paint/painter.h"

namespace queenscope {

/// How a vector per child, an array per call and a cactus stack hold one partial board and its three
/// children.
void paintKeepings(const Painter& draw, const QRectF& box);

} // namespace queenscope
