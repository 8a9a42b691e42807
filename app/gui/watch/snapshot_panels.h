#pragma once

#include "app/gui/widgets/cards/canvas.h"
#include "app/model/watch/watch_model.h"

namespace queenscope {

// The panels that only show the snapshot. What they show is also their accessible description.

Canvas* makeFactsPanel(const Styling& styling, const WatchModel& model);
Canvas* makeCallsPanel(const Styling& styling, const WatchModel& model);
Canvas* makeCounters(const Styling& styling, const WatchModel& model);
/// The rotations and reflections of the solution just found. A click previews one on the board.
Canvas* makeFamilyPanel(const Styling& styling, WatchModel& model, const QList<QAction*>& buttons);
/// One sentence on what just happened and why, or on the jump that is under way, with its progress.
Canvas* makeSentenceBar(const Styling& styling, const WatchModel& model);

} // namespace queenscope
