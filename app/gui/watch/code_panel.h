#pragma once

#include "app/gui/watch/watch_actions.h"
#include "app/gui/widgets/cards/canvas.h"
#include "app/model/watch/watch_model.h"

namespace queenscope {

/// The card of the code, with its choices of language and form. It adds those to the View menu too.
Canvas* makeCodePanel(const Styling& styling, WatchModel& model, WatchActions& actions);

} // namespace queenscope
