#include "app/export/slides/stage.h"

#include <QDeadlineTimer>
#include <QThread>

namespace queenscope {

Stage::Stage(const PreparedSlide& prepared, std::chrono::milliseconds patience, Progress progress)
    : m_patience(patience), m_progress(std::move(progress)), m_player(m_scheduler, {Problem(1)}),
      m_solutions(m_scheduler), m_watch(m_player, m_solutions)
{
    const Slide& slide = prepared.slide;
    if (slide.textOnly)
        return;
    m_watch.setLanguage(slide.language);
    m_player.open({slide.search, prepared.start, prepared.counted, slide.moment});
    const std::array makers{makeWatchAct, makeSolutionsAct, makeCompareAct, makePracticeAct, makeLocalAct};
    m_act = makers.at(slide.view.index())({prepared, m_scheduler, m_player, m_solutions, m_watch});
    // Only the Watch page shows the totals of the slide's own search.
    if (slide.page() != PageKind::Watch)
        m_player.totals().stopCounting();
    settle();
}

Frame Stage::frame() const
{
    Frame frame = m_act ? m_act->frame() : Frame();
    for (Panel& panel : frame.panels)
        panel.numbering = m_watch.numbering();
    if (m_isIncomplete)
        frame.sentence =
            (Painter::tr("Incomplete: the search ran out of time.") + ' ' + frame.sentence).trimmed();
    return frame;
}

bool Stage::advance()
{
    if (!m_act || !m_act->advance())
        return false;
    settle();
    return true;
}

void Stage::settle()
{
    const QDeadlineTimer deadline(m_patience);
    for (m_events.processEvents(); !m_scheduler.isIdle() || m_act->isBusy(); m_events.processEvents()) {
        reportProgress(m_progress, 0, 0);
        if (deadline.hasExpired()) {
            m_isIncomplete = true;
            // Later frames do not wait for the same work again.
            m_player.totals().stopCounting();
            m_scheduler.stopActivities();
            return;
        }
        QThread::msleep(1);
    }
}

} // namespace queenscope
