#pragma once

#include "app/page/session.h"
#include "app/pages/compare/race.h"
#include "app/pages/compare/size_study.h"
#include "app/pages/compare/timings.h"
#include "app/paint/painter.h"

namespace queenscope {

/// All that the charts of Compare show. It is a value, so that an export can paint a copy on another thread.
struct Comparison {
    struct Racer {
        Snapshot snapshot;
        QString distance;
        QString standing;
        std::optional<int> place;
    };

    CompareView view;
    Problem problem;
    Display display;
    std::vector<Racer> racers = {};
    /// A heading, and a row for each racer.
    std::vector<QStringList> totals = {};
    bool lacksTotals = false;
    Sizes sizes = {};
    Times times = {};

    /// Whether it times any of the methods that differ in how they keep boards.
    [[nodiscard]] bool copiesBoards() const
    {
        return view.methods.contains(Method::VectorCopy) || view.methods.contains(Method::ArrayCopy) ||
               view.methods.contains(Method::Cactus);
    }
};

/// For a racer that is not there, it says why.
void paintRacer(const Painter& draw, const QRectF& box, const Comparison& all, std::size_t index);
/// Side by side.
void paintRacers(const Painter& draw, const QRectF& box, const Comparison& all);
void paintRaceTotals(const Painter& draw, const QRectF& box, const Comparison& all);
void paintGrowth(const Painter& draw, const QRectF& box, const Comparison& all);
void paintProfiles(const Painter& draw, const QRectF& box, const Comparison& all);
void paintProbes(const Painter& draw, const QRectF& box, const Comparison& all);
void paintTimings(const Painter& draw, const QRectF& box, const Comparison& all);
void paintLanes(const Painter& draw, const QRectF& box, const Comparison& all);
/// How a count's tasks are made.
void paintTasks(const Painter& draw, const QRectF& box, const Comparison& all);

} // namespace queenscope
