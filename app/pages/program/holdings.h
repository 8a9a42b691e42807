#pragma once

#include "app/pages/program/replay.h"
#include "app/paint/painter.h"

namespace queenscope {

/// A variable at the present step, and as it was at the one before.
struct Holding {
    QString name;
    TracedValue now;
    std::optional<TracedValue> before;
    /// It is shared and never changes, so it is the first to give way.
    bool isConstant = false;
};

/// Those of the present call, and then the shared ones. Numbers that are arguments are left to the call
/// stack.
std::vector<Holding> holdingsOf(const Replay& replay);

QString asWords(const std::vector<Holding>& holdings);

/// Lists as cells, grids as tables, sets and maps as entries, with what has just changed lit.
void paintHoldingsCard(const Painter& draw, const QRectF& box, const Replay& replay);

} // namespace queenscope
