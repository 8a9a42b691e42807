#pragma once

#include "app/paint/painter.h"
#include "core/search/snapshot.h"

// A set of numbers for each row, as a textbook writes them.
namespace queenscope {

/// The columns that each empty row has left, with those that this step has struck out.
void paintDomains(const Painter& draw, const QRectF& box, const Snapshot& snapshot,
                  const OpeningFacts& facts);
/// The rows that each call blames.
void paintConflictSets(const Painter& draw, const QRectF& box, const Snapshot& snapshot,
                       const BlameFacts& facts);

} // namespace queenscope
