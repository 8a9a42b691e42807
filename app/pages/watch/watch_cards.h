#pragma once

#include "app/pages/watch/tree_model.h"
#include "app/paint/board/board_scene.h"
#include "app/paint/code_scene.h"
#include "app/paint/listing_scene.h"
#include "app/paint/tree/tree_scene.h"

namespace queenscope {

// What the cards of Watch show. Each `…Room` is the size that a card is laid out for.

BoardOptions boardOptionsOf(const WatchView& view);
/// The present step, an image of a solution, the problem being edited, or a question for the class.
void paintBoardCard(const Painter& draw, const QRectF& box, const WatchModel& model);
void paintWatchFactsCard(const Painter& draw, const QRectF& box, const WatchModel& model);
/// The square that a call of the stack is at.
std::optional<Square> squareOfCall(const WatchModel& model, int call);
void paintFamilyCard(const Painter& draw, const QRectF& box, const WatchModel& model);

Listing listingOf(const WatchModel& model);
/// Why the code is not in the chosen language, if it is not.
QString substitution(const WatchModel& model);

void paintCallsCard(const Painter& draw, const QRectF& box, const WatchModel& model);
QSizeF callsRoom(const WatchModel& model);

TreeLayout::Kind layoutKindOf(TreeStyle style);
void paintTreeCard(const Painter& draw, const QRectF& box, const WatchModel& model, const TreeModel& tree,
                   const TreeLayout& layout, TreeCamera camera);

std::vector<Counter> countersOf(const WatchModel& model);
/// `step 6 of 79 · 0 of 2 solutions`
QString progressOf(const WatchModel& model);

} // namespace queenscope
