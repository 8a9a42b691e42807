#pragma once

#include "app/pages/program/replay.h"
#include "app/paint/painter.h"

namespace queenscope {

/// A variable at the present step, and as it was at the one before.
struct Holding {
    QString name;
    TracedValue now;
    std::optional<TracedValue> before;
    /// In this order they are shown, so that those which last keep their places.
    enum class Life : std::uint8_t { Lasting, Local, Constant } life = Life::Lasting;
};

/// Those of the present call, and the shared ones. Numbers that are arguments are left to the call stack.
std::vector<Holding> holdingsOf(const Replay& replay);

QString asWords(const std::vector<Holding>& holdings);

/// Whether a grid is among what changes, and so needs room.
bool holdsATable(const Recording& recording);

/// Lists as cells, grids as tables, sets and maps as entries, with what has just changed lit.
void paintHoldingsCard(const Painter& draw, const QRectF& box, const Replay& replay);

} // namespace queenscope
