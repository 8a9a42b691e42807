#include "app/window/lesson/lecture.h"

#include "app/page/stepping_page.h"

namespace queenscope {

Lecture::Lecture(LessonDocument& lesson, Player& player, Pages& pages)
    : m_lesson(lesson), m_player(player), m_pages(pages), m_menu(new QMenu(tr("Lesson"), &pages))
{
    addActions();
    const auto uncover = [this] {
        m_uncovered = true;
        refresh();
    };
    connect(&pages, &Pages::turned, this, uncover);
    connect(&player, &Player::moved, this, uncover);
    connect(&pages, &Pages::changed, this, &Lecture::refresh);
    connect(&lesson, &LessonDocument::changed, this, &Lecture::refresh);
    refresh();
}

void Lecture::addActions()
{
    m_actions.next =
        addCommand(m_menu, {"next-slide", tr("&Next"), {Qt::Key_PageDown}}, [this] { forward(); });
    m_actions.back =
        addCommand(m_menu, {"previous-slide", tr("&Back"), {Qt::Key_PageUp}}, [this] { backward(); });
    m_actions.showAnswer = addCommand(
        m_menu, {"show-answer", tr("Show the Ans&wer"), {Qt::SHIFT | Qt::Key_V}, tr("Show answer")}, [this] {
            m_answered = true;
            refresh();
        });
    m_actions.slideAfter =
        addCommand(m_menu, {"slide-after", tr("Ne&xt Slide"), {Qt::CTRL | Qt::Key_PageDown}},
                   [this] { goTo(m_lesson.current() + 1); });
    m_actions.slideBefore =
        addCommand(m_menu, {"slide-before", tr("Pre&vious Slide"), {Qt::CTRL | Qt::Key_PageUp}},
                   [this] { goTo(m_lesson.current() - 1); });
    m_actions.thisSlide =
        addCommand(m_menu, {"this-slide", tr("Ba&ck to This Slide"), {Qt::CTRL | Qt::Key_Home}},
                   [this] { goTo(m_lesson.current()); });
    m_actions.seek = addCommand(
        m_menu, {"seek-slide", tr("&Go There Anyway"), {Qt::CTRL | Qt::Key_End}, tr("Go there anyway")},
        [this] {
            m_uncovered = true;
            m_player.goTo(Goal::step(m_lesson.currentSlide()->step));
            refresh();
        });
    m_actions.nextLesson = addCommand(m_menu,
                                      {"next-lesson",
                                       tr("Open t&he Next Lesson"),
                                       {Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown},
                                       tr("Next lesson")},
                                      [this] { emit nextLessonRequested(); });
}

void Lecture::refresh()
{
    if (m_arriving)
        return;
    for (QAction* action : {m_actions.slideAfter, m_actions.slideBefore, m_actions.thisSlide})
        action->setEnabled(m_lesson.count() > 0);
    for (QAction* action : {m_actions.next, m_actions.back})
        action->setEnabled(m_lesson.count() > 0 || runInHall() != nullptr);
    m_actions.showAnswer->setVisible(hasHiddenAnswer());
    m_actions.seek->setVisible(coversPages() && !m_lesson.currentSlide()->textOnly);
    m_actions.nextLesson->setVisible(isAtTheEnd() && !m_lesson.next().isEmpty());
    emit changed();
}

void Lecture::goTo(int index, bool toItsEnd)
{
    if (index < 0 || index >= m_lesson.count())
        return;
    std::erase_if(m_counted, [&](const Bookmark& known) { return known.search == m_player.search(); });
    m_counted.push_front(m_player.bookmark());
    m_counted.resize(std::min<std::size_t>(m_counted.size(), 8));

    const PreparedSlide& prepared = m_lesson.at(index);
    Slide slide = prepared.slide;
    toItsEnd = toItsEnd && slide.to;
    Bookmark place{slide.search, toItsEnd ? prepared.end : prepared.start, prepared.counted,
                   toItsEnd ? 0 : slide.moment};
    for (const Bookmark& known : m_counted) {
        if (known.search == place.search && known.counted.isAheadOf(place.counted))
            place.counted = known.counted;
    }
    if (toItsEnd)
        slide.step = *slide.to;
    m_arriving = true;
    // A slide of text covers the pages, and leaves them as they were set up.
    slide.textOnly ? m_player.stop() : m_pages.restore(slide, place);
    // A question or a preview belongs to the slide's own step.
    while (!slide.textOnly && (toItsEnd || prepared.secondsAway) && m_pages.current().endMode()) {
    }
    m_lesson.setCurrent(index);
    m_arriving = false;
    settleHere();
}

void Lecture::settleHere()
{
    m_pages.current().beginSlide();
    m_answered = false;
    m_uncovered = false;
    refresh();
}

bool Lecture::coversPages() const
{
    return m_lesson.count() > 0 && !m_uncovered &&
           (m_lesson.currentSlide()->textOnly || m_lesson.at(m_lesson.current()).secondsAway);
}

bool Lecture::hasHiddenAnswer() const
{
    return m_lesson.count() > 0 && !m_answered && !m_lesson.currentSlide()->answer.isEmpty();
}

QString Lecture::shownAnswer() const
{
    return m_lesson.count() > 0 && m_answered ? m_lesson.currentSlide()->answer : QString();
}

bool Lecture::hasMoreHere() const
{
    const Slide* slide = m_lesson.currentSlide();
    return slide != nullptr && !coversPages() && m_pages.isAt(slide->page()) &&
           m_pages.current().hasNext(*slide);
}

bool Lecture::isAtTheEnd() const
{
    return m_lesson.count() > 0 && m_lesson.current() + 1 == m_lesson.count() && !hasMoreHere() &&
           !hasHiddenAnswer();
}

Run* Lecture::runInHall() const
{
    auto* page = qobject_cast<SteppingPage*>(&m_pages.current());
    return m_lesson.count() == 0 && page != nullptr && !page->display().isDesk() ? &page->run() : nullptr;
}

void Lecture::forward()
{
    if (Run* run = runInHall())
        run->step();
    else if (hasMoreHere())
        m_pages.current().next(m_lesson.at(m_lesson.current()));
    else
        hasHiddenAnswer() ? m_actions.showAnswer->trigger() : goTo(m_lesson.current() + 1);
}

void Lecture::backward()
{
    if (Run* run = runInHall())
        return run->stepBack();
    const Slide& slide = *m_lesson.currentSlide();
    if (std::exchange(m_answered, false))
        return refresh();
    Page& page = m_pages.current();
    const auto isAtItsStart = [&] {
        return slide.isOn(page.type()) && m_player.search() == slide.search && page.step() == slide.step &&
               m_player.moment() <= slide.moment && (!page.type().hasSteps() || page.isWalking(slide));
    };
    if (coversPages() || isAtItsStart())
        return goTo(m_lesson.current() - 1, true);
    if (page.isWalking(slide))
        page.back();
    // From anywhere else, it comes back to the slide itself.
    if (!page.isWalking(slide) || isAtItsStart())
        goTo(m_lesson.current());
}

} // namespace queenscope
