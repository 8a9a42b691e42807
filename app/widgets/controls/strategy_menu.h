#pragma once

#include <QMenu>

namespace queenscope {

/// Puts the heading of each idea into a menu that has an action for each of `allStrategies`, and their
/// summaries as tooltips.
void groupByIdea(QMenu* menu);

} // namespace queenscope
