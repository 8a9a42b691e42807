#include "app/lesson/stage.h"

#include <QDeadlineTimer>
#include <QThread>

namespace queenscope {

void Panel::paint(const Painter& draw) const
{
    const qreal magnification = magnificationIn(place.size(), card->room());
    const PainterScope scope(draw.painter());
    draw.painter().scale(magnification, magnification);
    card->scene(draw.zoomed(magnification).counting(numbering), {QPointF(), place.size() / magnification});
}

void Frame::paint(const Painter& draw, const QRectF& box) const
{
    const qreal scale = std::min(box.width() / room.width(), box.height() / room.height());
    for (const Panel& panel : panels) {
        const PainterScope scope(draw.painter());
        draw.painter().translate(QPointF(box.center().x() - scale * room.width() / 2, box.top()) +
                                 scale * panel.place.topLeft());
        draw.painter().scale(scale, scale);
        panel.paint(Painter(draw.painter(), draw.theme()));
    }
}

Stage::Stage(const PreparedSlide& prepared, std::chrono::milliseconds patience, Progress progress,
             qreal height)
    : m_prepared(prepared), m_patience(patience), m_progress(std::move(progress)), m_height(height),
      m_session({Problem(1)})
{
    const Slide& slide = prepared.slide;
    if (slide.textOnly)
        return;
    m_session.setDisplay(
        {Display::Medium::Picture, slide.rays, slide.numbers, slide.language, numberingOf(slide.language)});
    m_page = slide.page().make(m_session);
    m_session.player.open({slide.search, prepared.start, prepared.counted, slide.moment});
    m_page->restore(slide);
    for (const Panel& panel : frame().panels) {
        if (panel.card->sized)
            panel.card->sized(panel.place.size() / magnificationIn(panel.place.size(), panel.card->room()));
    }
    m_page->setActive(true);
    if (slide.page().steps != PageType::Steps::OfSearch)
        m_session.player.totals().stopCounting();
    settle();
}

Frame Stage::frame() const
{
    if (!m_page)
        return {};
    Frame frame{.panels = {}, .sentence = m_page->sentence(), .page = m_page.get()};
    frame.room.setHeight(
        std::max(frame.room.height(), m_height - (frame.sentence.isEmpty() ? 0 : Frame::sentenceHeight)));
    for (const Placed& placed : m_page->layout().arrange({{}, frame.room})) {
        if (placed.card == nullptr || !placed.isShown)
            continue;
        const QRectF& place = placed.place;
        const qreal width = place.width() < frame.room.width()
                                ? place.width()
                                : std::min(place.width(), std::round(placed.card->widest * place.height()));
        frame.panels.push_back(
            {placed.card, centredOn(place.center(), width, place.height()), m_page->numbering()});
    }
    if (m_isIncomplete)
        frame.sentence =
            (Painter::tr("Incomplete: the search ran out of time.") + ' ' + frame.sentence).trimmed();
    return frame;
}

bool Stage::advance()
{
    if (!m_page || !m_page->hasNext(m_prepared.slide))
        return false;
    m_page->next(m_prepared);
    settle();
    return true;
}

void Stage::settle()
{
    const QDeadlineTimer deadline(m_patience);
    for (m_events.processEvents(); !m_session.scheduler.isIdle() || m_page->isBusy();
         m_events.processEvents()) {
        reportProgress(m_progress, 0, 0);
        if (deadline.hasExpired()) {
            m_isIncomplete = true;
            // Later frames do not wait for the same work again.
            m_session.player.totals().stopCounting();
            m_session.scheduler.stopActivities();
            return;
        }
        QThread::msleep(1);
    }
}

} // namespace queenscope
