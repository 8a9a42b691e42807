#pragma once

#include "app/paint/painter.h"

// The two cards that explain how a count's tasks are made.
namespace queenscope {

void paintWaysToKeep(const Painter& draw, const QRectF& box);
void paintSpawning(const Painter& draw, const QRectF& box);

} // namespace queenscope
