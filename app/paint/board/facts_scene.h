#pragma once

#include "app/paint/painter.h"
#include "core/search/snapshot.h"

namespace queenscope {

/// What a strategy knows at one step: its collision lists, conflicts, masks, open squares or symmetries.
void paintFactsCard(const Painter& draw, const QRectF& card, const Snapshot& snapshot,
                    std::optional<Square> pointed = {});
/// The size that it is laid out for.
QSizeF factsRoom(const Snapshot& snapshot);

/// The three collision lists, and how the square in question fares against each.
/// The entries that a `pointed` square shares are lit in its place.
void paintCollisionLists(const Painter& draw, const QRectF& box, const Snapshot& snapshot,
                         std::optional<Square> pointed);
/// The queen whose entry lies there.
std::optional<Square> queenInListsAt(const QRectF& box, const Snapshot& snapshot, QPointF point);

// A set of numbers for each row, as a textbook writes them.

/// The columns that each empty row has left, with those that this step has struck out.
void paintDomains(const Painter& draw, const QRectF& box, const Snapshot& snapshot,
                  const OpeningFacts& facts);
/// The rows that each call blames.
void paintConflictSets(const Painter& draw, const QRectF& box, const Snapshot& snapshot,
                       const BlameFacts& facts);

} // namespace queenscope
