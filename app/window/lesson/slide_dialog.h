#pragma once

#include "app/lesson/lesson.h"

#include <functional>

class QWidget;

namespace queenscope {

/// Edits a slide's words. `typed` gets the slide after every key, and `done` gets it, or nothing after
/// Cancel. It opens at once and returns at once.
void askForWords(QWidget* owner, const Slide& slide, std::function<void(const Slide&)> typed,
                 std::function<void(std::optional<Slide>)> done);

} // namespace queenscope
