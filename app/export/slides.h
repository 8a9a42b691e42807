#pragma once

#include "app/lesson/lesson.h"
#include "app/lesson/stage.h"

namespace queenscope {

// A lesson as a file for those who do not have the program. These throw InputError, which names the slide,
// for a lesson that has too many frames or a slide out of reach.

inline constexpr Count mostLessonFrames = 2000;

/// Calls `visit(index, frame, isLast)` for every step of every slide. A slide's last frame is visited once
/// more, with `isLast`. Returns a sentence that names the slides whose search ran out of time, if there are
/// any.
QString forEachFrame(const PreparedLesson& lesson, const Progress& progress,
                     const std::function<void(int, const Frame&, bool)>& visit,
                     const std::function<qreal(const Slide&)>& heightFor = {});

struct EncodedSlides {
    QByteArray contents;
    /// As `forEachFrame` returns it.
    QString shortfall;
};

/// Its export times the counting methods, so other work must wait for it.
bool hasTimings(const PreparedLesson& lesson);

/// One HTML file that needs nothing else.
EncodedSlides encodeWebPage(const PreparedLesson& lesson, const ExportStyle& style, const Progress& progress);
/// A page for each frame, and one for each answer.
EncodedSlides encodePdfSlides(const PreparedLesson& lesson, const ExportStyle& style,
                              const Progress& progress);

/// A page for each slide, with the end of its walk and its answer.
EncodedSlides encodeHandout(const PreparedLesson& lesson, const ExportStyle& style, const Progress& progress);

using SlidesEncoder = decltype(&encodeWebPage);
/// By the file's ending. Throws InputError if that is neither.
SlidesEncoder slidesEncoderFor(const QString& path, bool perSlide = false);

/// Writes a web page for each of these lesson files and for all that they lead on to, and `index.html`. A
/// link to a lesson that cannot be found is left out. `read` gives the lesson at a path. It replaces only
/// pages that Queenscope has written. Returns a shortfall, if there is one.
QString writeLessonSite(QStringList paths, const std::function<Lesson(const QString&)>& read,
                        const QString& folder, const ExportStyle& style, const Progress& progress);
/// The lesson files in a folder, in the order of their numbers.
QStringList lessonsIn(const QString& folder);

/// The first frame, without the note. It waits only a moment for work that the slide needs.
QImage previewOf(const PreparedSlide& prepared, const Theme& theme, int width, const Progress& progress);

} // namespace queenscope
