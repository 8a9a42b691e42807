#pragma once

#include "app/pages/compare/race.h"
#include "app/pages/compare/size_study.h"
#include "app/pages/compare/timings.h"
#include "app/paint/painter.h"

namespace queenscope {

/// The work behind the three sections.
struct Comparison {
    explicit Comparison(Scheduler& scheduler) : race(scheduler), study(scheduler), timings(scheduler) {}

    Race race;
    SizeStudy study;
    Timings timings;
};

struct ChartStyle {
    bool rays = true;
    bool numbers = true;
    /// Whether the totals may tell who wins before the race is over.
    bool spoilers = true;
};

/// One of the Compare page's charts as it stands.
struct CompareCard {
    /// It holds a copy of its data, so that an export can paint it on another thread.
    Scene scene;
    /// The same in words.
    QString description;
};

CompareCard cardOf(CompareChart chart, const Comparison& work, const CompareView& view,
                   const Problem& problem, const ChartStyle& style);
/// The size that it is laid out for.
QSizeF roomOf(CompareChart chart, const CompareView& view);
/// One board of the race.
CompareCard racerCard(const Race& race, std::size_t index, Unit unit, const ChartStyle& style);

} // namespace queenscope
