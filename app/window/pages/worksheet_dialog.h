#pragma once

#include "core/teach/worksheet.h"

#include <functional>

class QWidget;

namespace queenscope {

/// Asks which exercises a worksheet is to have, and for its seed. It opens at once and returns at once.
void askForTasks(QWidget* owner, std::function<void(const std::set<Task>&, std::uint64_t seed)> accept);

} // namespace queenscope
