#pragma once

#include "app/model/compare/race.h"
#include "app/model/compare/size_study.h"
#include "app/model/compare/timings.h"

namespace queenscope {

/// The work behind the Compare page's three sections.
struct Comparison {
    explicit Comparison(Scheduler& scheduler) : race(scheduler), study(scheduler), timings(scheduler) {}

    /// Keeps only the view's section at work, or none.
    void follow(const Search& search, const CompareView& view, bool active = true);
    /// Starts the race, the probes or the timing.
    void run(const CompareView& view);
    /// Whether a slide has anything left to start.
    [[nodiscard]] bool canRun(const CompareView& view) const;

    Race race;
    SizeStudy study;
    Timings timings;
};

} // namespace queenscope
