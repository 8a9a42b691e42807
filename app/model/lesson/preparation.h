#pragma once

#include "app/model/lesson/lesson.h"
#include "core/base/progress.h"

namespace queenscope {

/// A slide with its cursors and totals, so that going to it needs no counting.
struct PreparedSlide {
    Slide slide;
    Cursor start;
    /// Where its walk ends; the same as `start` if it has none.
    Cursor end;
    TotalsTable counted;
    /// If it is out of reach, about how long seeking it would take. Its cursors are then at the start of the
    /// search.
    std::optional<double> secondsAway = std::nullopt;
};

struct PreparedLesson {
    QString title;
    std::vector<PreparedSlide> slides;
    QString next = {};
};

/// Seeks every slide, and counts the searches that are quick to count. Throws InputError, which names the
/// slide, for a step past the end. One that would take over half a minute to seek is left out of reach.
PreparedLesson prepareLesson(const Lesson& lesson, const Progress& progress = {});

} // namespace queenscope
