#pragma once

#include "app/gui/watch/watch_actions.h"

namespace queenscope {

/// The buttons that move through the search, the speed, and the counters.
QWidget* makeTransportBar(const Styling& styling, WatchModel& model, const WatchActions& actions);

} // namespace queenscope
