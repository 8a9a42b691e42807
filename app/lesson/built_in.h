#pragma once

#include "app/lesson/lesson.h"

namespace queenscope {

/// The folder of the lessons that come with the program.
inline const QString builtInLessons = ":/lessons";

/// One of those, in the language of the window.
Lesson translatedBuiltIn(Lesson lesson);

} // namespace queenscope
