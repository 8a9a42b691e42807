#pragma once

#include "app/page/slide.h"

namespace queenscope {

struct Lesson {
    static constexpr std::size_t mostSlides = 1000;

    QString title;
    std::vector<Slide> slides;
    /// The name of the file, in the same folder, of the lesson that follows.
    QString next = {};

    friend bool operator==(const Lesson&, const Lesson&) = default;
};

} // namespace queenscope
