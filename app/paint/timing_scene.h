#pragma once

#include "app/paint/easel.h"
#include "core/count/stints.h"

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

void paintTimings(const Easel& easel, const QRectF& box, const TimingChart& chart);
void paintLanes(const Easel& easel, const QRectF& box, std::span<const Stint> stints, int threads);

} // namespace queenscope
