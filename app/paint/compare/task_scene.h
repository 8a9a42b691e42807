#pragma once

#include "app/paint/painter.h"

// The two cards that explain how a count's tasks are made.
namespace queenscope {

void paintWaysToKeep(const Painter& draw, const QRectF& box);
void paintSpawning(const Painter& draw, const QRectF& box);

/// How a vector per child, an array per call and a cactus stack hold one partial board and its three
/// children.
void paintKeepings(const Painter& draw, const QRectF& box);

} // namespace queenscope
