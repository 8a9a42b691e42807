#pragma once

#include "core/base/count.h"

#include <QWidget>

#include <functional>
#include <optional>

namespace queenscope {

/// One thing that can be gone to by its number.
struct GoToTarget {
    QString name;
    Count least = 0;
    std::optional<Count> most;
    std::function<void(Count)> go;
    bool complete = true; // or more may still be found
};

/// Asks for a 64-bit number, and stays open with the reason if it will not do.
void askWhereToGo(QWidget* owner, const std::vector<GoToTarget>& targets);

} // namespace queenscope
