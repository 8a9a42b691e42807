#pragma once

#include "app/page/slide.h"

namespace queenscope {

template <typename SomeSlide>
struct LessonOf {
    static constexpr std::size_t mostSlides = 1000;

    QString title;
    std::vector<SomeSlide> slides;
    /// The name of the file, in the same folder, of the lesson that follows.
    QString next = {};

    friend bool operator==(const LessonOf&, const LessonOf&) = default;
};
using Lesson = LessonOf<Slide>;
using PreparedLesson = LessonOf<PreparedSlide>;

/// Seeks every slide, and counts the searches that are quick to count. Throws InputError, which names the
/// slide, for a step past the end. One that would take over half a minute to seek is left out of reach.
PreparedLesson prepareLesson(const Lesson& lesson, const Progress& progress = {});

} // namespace queenscope
