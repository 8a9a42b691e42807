#pragma once

#include "app/paint/board/grid.h"
#include "core/search/snapshot.h"

// What a strategy adds to the board: masks below it, counts beside it, rings on it.
namespace queenscope {

/// The room needed around the board. It is the same at every step of a search.
QMarginsF strategyMargins(const Snapshot& snapshot);

/// `progress` is how far the last queen has arrived, and with her the shift of the masks.
void paintStrategyMarks(const Painter& draw, const Grid& grid, const Snapshot& snapshot, qreal progress,
                        bool spoilers);

/// A mask as one cell per column. The set bits are drawn `shift` columns to the right of their places.
void paintBits(const Painter& draw, const QRectF& box, int size, Mask mask, const QColor& color,
               qreal shift = 0, const Grid* beside = nullptr);

} // namespace queenscope
