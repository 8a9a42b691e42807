#pragma once

#include "app/model/lesson/preparation.h"
#include "app/model/watch/watch_model.h"

namespace queenscope {

// Going through the steps of a slide, as the window and the exports both do.

bool isOnWalk(const Slide& slide, const Player& player);
/// Whether two slides are steps of one search.
bool isSameRun(const Slide& a, const Slide& b);
/// Whether a question or a step is still to come.
bool hasMoreToWalk(const Slide& slide, const Player& player, const WatchModel& watch);
/// Reveals the move that the class was asked for, or else takes a step.
void walkOn(const PreparedSlide& prepared, Player& player, WatchModel& watch);

} // namespace queenscope
