#pragma once

#include "app/pages/watch/controls/watch_actions.h"
#include "app/pages/watch/watch_model.h"
#include "app/widgets/cards/canvas.h"

namespace queenscope {

/// The buttons for the code's language and its form. Their menus go into the View menu too.
QList<QWidget*> makeCodeChoosers(const Styling& styling, WatchModel& model, WatchActions& actions);

} // namespace queenscope
