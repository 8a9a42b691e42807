#pragma once

#include "core/seek/count_table.h"

namespace queenscope {

/// Steps from `first` to `last`, both included.
struct StepRange {
    Count first = 0;
    Count last = 0;

    [[nodiscard]] Count length() const { return last - first; }
    [[nodiscard]] bool contains(Count step) const { return first <= step && step <= last; }
    [[nodiscard]] bool overlaps(StepRange other) const { return first <= other.last && other.first <= last; }
    friend bool operator==(StepRange, StepRange) = default;
};

/// A stretch of a search as an icicle chart: each queen is a span of steps, from her place to her backtrack.
struct Timeline {
    struct Span {
        StepRange steps;
        int depth = 0; // from 1
        Square square; // on the board
        bool rejected = false;
    };
    /// Solutions too many to mark one by one.
    struct Cluster {
        StepRange steps;
        Count solutions = 0;
    };

    StepRange window;
    /// Nothing is known of later steps.
    Count knownUntil = 0;
    std::vector<Span> spans;
    std::vector<Count> solutions;
    std::vector<Cluster> clusters;
};

struct TimelineRequest {
    StepRange window;
    /// Spans shorter than the window's length over this are left out.
    int resolution = 400;
    /// It counts what it must to know the search up to this step, and never much further.
    Count reach = 0;
};

/// Adds what it counts to `table`. If the budget runs out, detail is missing.
Timeline outlineTimeline(const Search& search, const TimelineRequest& request, TotalsTable& table,
                         EffortBudget& budget);

} // namespace queenscope
