#include "app/window/lesson/slide_previews.h"

#include "app/export/slides.h"
#include "app/lesson/lesson_format.h"

namespace queenscope {

SlidePreviews::SlidePreviews(const Workspace& shared, int width, int most, QObject* parent)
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
    m_job.run({JobKind::Interactive}, [=, this, width = m_width](const Progress& progress) {
        return [this, key, picture = previewOf(prepared, theme, width, progress)] {
            m_pictures.insert(key, new QImage(picture));
            emit ready();
        };
    });
    return {};
}

} // namespace queenscope
