#pragma once

#include "app/lesson/lesson.h"

namespace queenscope {

/// What is said of a lesson's slides.
class LessonWords {
    Q_DECLARE_TR_FUNCTIONS(LessonWords)

public:
    /// `8 queens · steps 4–9`
    static QString place(const Slide& slide);
    /// Empty unless the slide at this index is out of reach.
    static QString obstacle(const PreparedSlide& prepared, int index);
    /// `8 queens · Backtracking`
    static QString setting(const Slide& slide);

private:
    static QString queens(const Slide& slide);
};

} // namespace queenscope
