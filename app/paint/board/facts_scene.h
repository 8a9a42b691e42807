#pragma once

#include "app/paint/painter.h"
#include "core/search/snapshot.h"

namespace queenscope {

/// What a strategy knows at one step: its collision lists, conflicts, masks, open squares or symmetries.
void paintFactsCard(const Painter& draw, const QRectF& card, const Snapshot& snapshot);
/// The size that it is laid out for.
QSizeF factsRoom(const Snapshot& snapshot);

/// The three collision lists, and how the square in question fares against each.
void paintCollisionLists(const Painter& draw, const QRectF& box, const Snapshot& snapshot);

} // namespace queenscope
