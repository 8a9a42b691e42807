#pragma once

#include "app/paint/easel.h"

namespace queenscope {

/// How a vector per child, an array per call and a cactus stack hold one partial board and its three
/// children.
void paintKeepings(const Easel& easel, const QRectF& box);

} // namespace queenscope
