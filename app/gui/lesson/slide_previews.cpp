#include "app/gui/lesson/slide_previews.h"

#include "app/export/slides/slides.h"
#include "app/model/lesson/lesson_format.h"

namespace queenscope {

SlidePreviews::SlidePreviews(const Shared& shared, int width, int most, QObject* parent)
    : QObject(parent), m_shared(shared), m_width(width), m_pictures(most), m_job(shared.scheduler)
{
}

QImage SlidePreviews::of(int index)
{
    const PreparedSlide& prepared = m_shared.lesson.at(index);
    const Theme& theme = m_shared.styling.theme();
    // A picture is known by what it shows, so that it outlasts moving the slide or rewording it.
    Slide shown = prepared.slide;
    shown.answer = shown.speakerNote = QString();
    shown.to.reset();
    if (!shown.textOnly && !prepared.secondsAway)
        shown.title = shown.note = QString();
    const QByteArray key = lessonToJson({theme.card.name(), {shown}});
    if (const QImage* picture = m_pictures.object(key))
        return *picture;
    if (m_job.isRunning())
        return {};

    // Not background work: that holds a place on the cores, for which the slide's own work might wait.
    const auto work = [prepared, theme, width = m_width](const JobControl& control) {
        return previewOf(prepared, theme, width, [&](double) { return !control.isStopped(); });
    };
    m_job.start<QImage>({JobKind::Interactive}, work, [this, key](const QImage& picture) {
        m_pictures.insert(key, new QImage(picture));
        emit ready();
    });
    return {};
}

} // namespace queenscope
