#include "app/export/slides.h"

#include "app/lesson/lesson_words.h"
#include "app/lesson/note_scene.h"
#include "app/pages/watch/watch_figures.h"

#include <QFileInfo>

namespace queenscope {
namespace {

/// A page without steps does not show the one that its slide holds.
bool isOutOfReach(const PreparedSlide& prepared)
{
    return prepared.secondsAway && prepared.slide.page().hasSteps();
}

[[noreturn]] void refuseFrames(std::size_t index, const Slide& slide)
{
    throw TooLarge(
        TooLarge::Part::Steps,
        Painter::tr("slide %1, “%2”, takes the lesson past %3 frames, which is the limit")
            .arg(QString::number(index + 1), slide.title.left(60).simplified(), grouped(mostLessonFrames)));
}

/// Refuses at once what can be told without painting.
void requireExportable(const PreparedLesson& lesson)
{
    if (lesson.slides.empty())
        throw Refusal(Painter::tr("the lesson has no slides"));
    Count frames = 0;
    for (std::size_t i = 0; i < lesson.slides.size(); ++i) {
        const Slide& slide = lesson.slides[i].slide;
        if (!slide.textOnly && isOutOfReach(lesson.slides[i]))
            throw Refusal(LessonWords::obstacle(lesson.slides[i], static_cast<int>(i)));
        const Count steps = slide.textOnly ? 0 : slide.page().fewestNexts(slide);
        if (frames = saturatingSum(frames, steps + 1); frames > mostLessonFrames)
            refuseFrames(i, slide);
    }
}

} // namespace

bool hasTimings(const PreparedLesson& lesson)
{
    return std::ranges::any_of(lesson.slides, [](const PreparedSlide& prepared) {
        return !prepared.slide.textOnly && prepared.slide.page().isTimed(prepared.slide);
    });
}

QString forEachFrame(const PreparedLesson& lesson, const Progress& progress,
                     const std::function<void(int, const Frame&, bool)>& visit,
                     const std::function<qreal(const Slide&)>& heightFor)
{
    requireExportable(lesson);
    constexpr std::chrono::seconds patience(20);
    QStringList incomplete;
    Count frames = 0;
    for (std::size_t i = 0; i < lesson.slides.size(); ++i) {
        const Progress overall = [&](double) {
            return !progress || progress(static_cast<double>(i) / static_cast<double>(lesson.slides.size()));
        };
        Stage stage(lesson.slides[i], patience, overall, heightFor ? heightFor(lesson.slides[i].slide) : 0);
        do {
            if (++frames > mostLessonFrames)
                refuseFrames(i, lesson.slides[i].slide);
            reportProgress(overall, 0, 0);
            visit(static_cast<int>(i), stage.frame(), false);
        } while (stage.advance());
        visit(static_cast<int>(i), stage.frame(), true);
        if (stage.isIncomplete())
            incomplete << QString::number(i + 1);
    }
    return incomplete.isEmpty() ? QString()
                                : Painter::tr("The search of slide(s) %1 was stopped after %2 seconds, and "
                                              "is drawn as far as it had come.",
                                              nullptr, static_cast<int>(incomplete.size()))
                                      .arg(incomplete.join(", "))
                                      .arg(patience.count());
}

SlidesEncoder slidesEncoderFor(const QString& path, bool perSlide)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != "html" && ending != "htm" && ending != "pdf")
        throw Refusal(Painter::tr("the file's name must end in .html or .pdf"));
    if (perSlide && ending != "pdf")
        throw Refusal(Painter::tr("a handout is a PDF, so its name must end in .pdf"));
    return perSlide ? encodeHandout : ending == "pdf" ? encodePdfSlides : encodeWebPage;
}

QImage previewOf(const PreparedSlide& prepared, const Theme& theme, int width, const Progress& progress)
{
    const QRectF box({}, Frame::usualRoom);
    QImage image((box.size() * width / box.width()).toSize(), QImage::Format_RGB32);
    const Stage stage(prepared, std::chrono::milliseconds(300), progress);
    const Frame frame = isOutOfReach(prepared) ? Frame() : stage.frame();
    image.fill(frame.panels.empty() ? theme.card : theme.window);
    QPainter painter(&image);
    painter.scale(width / box.width(), width / box.width());
    const Painter draw(painter, theme);
    if (frame.panels.empty())
        NoteScene::of(prepared.slide, 24).unanswered().paintAlone(draw, box);
    frame.paint(draw, box);
    return image;
}

} // namespace queenscope
