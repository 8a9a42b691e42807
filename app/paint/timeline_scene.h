#pragma once

#include "app/paint/painter.h"
#include "core/outline/timeline.h"

namespace queenscope {

/// Maps steps to x and back. Steps are 64-bit, so only their distance from the window's start becomes a
/// double.
struct StepAxis {
    StepRange window;
    qreal left = 0;
    qreal width = 1;

    [[nodiscard]] qreal xOf(Count step) const;
    /// The nearest step within the window.
    [[nodiscard]] Count stepAt(qreal x) const;
};

struct TimelineScene {
    Timeline timeline;
    Count step = 0;
    /// Whether what lies after the step is shown.
    bool spoilers = true;
    /// Names the range of steps.
    QString caption;
    /// A lesson's slides in this search, each with its number.
    std::vector<std::pair<int, StepRange>> slides;

    void paint(const Painter& draw, const QRectF& box) const;
};

/// How many samples fill a chart: one for every two or three pixels.
inline int timelineResolution(const QRectF& chart)
{
    return std::max(50, qRound(chart.width() / 2.5));
}

} // namespace queenscope
