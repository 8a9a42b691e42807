#pragma once

#include "app/lesson/lesson.h"
#include "core/base/progress.h"

namespace queenscope {

struct PreparedLesson {
    QString title;
    std::vector<PreparedSlide> slides;
    QString next = {};
};

/// Seeks every slide, and counts the searches that are quick to count. Throws InputError, which names the
/// slide, for a step past the end. One that would take over half a minute to seek is left out of reach.
PreparedLesson prepareLesson(const Lesson& lesson, const Progress& progress = {});

} // namespace queenscope
