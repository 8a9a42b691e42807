#pragma once

#include "app/paint/painter.h"
#include "core/search/snapshot.h"

namespace queenscope {

struct RacerCard {
    QString title;
    Snapshot snapshot;
    QString distance;
    QString unit;
    QString standing;
    std::optional<int> place;
    bool rays = false;
    bool numbers = false;
};

/// Side by side. With none, it says why.
void paintRacers(const Painter& draw, const QRectF& box, std::span<const RacerCard> racers);

void paintRaceTotals(const Painter& draw, const QRectF& box, std::span<const QStringList> rows,
                     bool allCounted);

} // namespace queenscope
