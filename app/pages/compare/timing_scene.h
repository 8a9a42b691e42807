#pragma once

#include "app/pages/compare/timings.h"
#include "app/paint/painter.h"

#include <span>

// The charts of a timing: how long each method took, and which worker did what.
namespace queenscope {

struct TimingRow {
    QString title;
    std::optional<double> serialSeconds;
    std::optional<double> parallelSeconds;
};

struct TimingChart {
    QString status;
    std::optional<double> progress;
    int threads = 1;
    std::vector<TimingRow> rows;
};

void paintTimings(const Painter& draw, const QRectF& box, const TimingChart& chart);
void paintLanes(const Painter& draw, const QRectF& box, std::span<const WorkSpan> spans, int threads);

} // namespace queenscope
