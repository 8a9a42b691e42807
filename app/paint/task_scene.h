#pragma once

#include "app/paint/easel.h"

// The two cards that explain how a count's tasks are made.
namespace queenscope {

void paintWaysToKeep(const Easel& easel, const QRectF& box);
void paintSpawning(const Easel& easel, const QRectF& box);

} // namespace queenscope
