#pragma once

#include "app/model/watch/tree_model.h"
#include "app/paint/watch/tree_scene.h"

namespace queenscope {

// The cards that the Watch page and an exported slide share. Each `…Room` is the size that a card is laid out
// for.

void paintFactsCard(const Painter& draw, const QRectF& box, const Snapshot& snapshot);
QSizeF factsRoom(const Snapshot& snapshot);

void paintCallsCard(const Painter& draw, const QRectF& box, const WatchModel& model);
QSizeF callsRoom(const WatchModel& model);

void paintFamilyCard(const Painter& draw, const QRectF& box, const WatchModel& model);
inline constexpr QSizeF familyRoom(420, 270);

/// Where the tree goes on its card, with the names of its levels.
inline QRectF treeBoxOn(const QRectF& card)
{
    return cardBody(card).adjusted(0, 0, 1, -8);
}
/// All but the card itself and the tree.
void paintTreeFooter(const Painter& draw, const QRectF& box, const WatchModel& model, const TreeModel& tree);
QSizeF treeRoom(const Snapshot& snapshot);

} // namespace queenscope
