#pragma once

#include "app/model/lesson/lesson.h"
#include "core/base/progress.h"

namespace queenscope {

/// A stop with its saved continuations, so that going to it needs no counting.
struct PreparedStop {
    Stop stop;
    Cursor start;
    /// Where its walk ends; the same as `start` if it has none.
    Cursor end;
    TotalsTable counted;
};

struct PreparedLesson {
    QString title;
    std::vector<PreparedStop> stops;
};

/// Seeks every stop, and counts the searches that are quick to count. Throws InputError, which names the
/// stop, for a step past the end.
PreparedLesson prepareLesson(const Lesson& lesson, const Progress& progress = {});

} // namespace queenscope
