#pragma once

#include "app/pages/local/local_model.h"
#include "app/paint/painter.h"

// The cards of a local search, which the window and an exported slide share.
namespace queenscope {

void paintLocalBoardCard(const Painter& draw, const QRectF& box, const LocalModel& model, qreal progress = 1);
/// The cost after each move so far.
void paintCostCard(const Painter& draw, const QRectF& box, const LocalRun* run);
/// A square for each trial, filled if it found a solution.
void paintTrialsCard(const Painter& draw, const QRectF& box, const Trials& trials);

} // namespace queenscope
