#include "app/gui/lesson/lecture.h"

#include "app/gui/widgets/controls/actions.h"
#include "app/model/lesson/walk.h"

namespace queenscope {

Lecture::Lecture(LessonDocument& lesson, Player& player, Pages& pages)
    : m_lesson(lesson), m_player(player), m_pages(pages), m_menu(new QMenu(tr("&Lesson"), &pages))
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
    for (QAction* action :
         {m_actions.next, m_actions.back, m_actions.slideAfter, m_actions.slideBefore, m_actions.thisSlide})
        action->setEnabled(m_lesson.count() > 0);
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
    if (auto* view = std::get_if<WatchView>(&slide.view);
        view != nullptr && (toItsEnd || prepared.secondsAway)) {
        view->asking = false;
        view->preview = Transform::Identity;
    }
    if (toItsEnd)
        slide.step = *slide.to;
    m_arriving = true;
    // A slide of text covers the pages, and leaves them as they were set up.
    slide.textOnly ? m_player.stop() : m_pages.restore(slide, place);
    m_lesson.setCurrent(index);
    m_arriving = false;
    settleHere();
}

void Lecture::settleHere()
{
    m_hasRun = false;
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

bool Lecture::isWalking() const
{
    const Slide now = m_pages.capture();
    return isSameRun(now, *m_lesson.currentSlide()) && m_lesson.currentSlide()->steps().contains(now.step);
}

bool Lecture::hasMoreHere() const
{
    if (m_lesson.count() == 0 || coversPages() || m_pages.kind() != m_lesson.currentSlide()->page())
        return false;
    if (m_pages.kind() == PageKind::Compare)
        return !m_hasRun && m_pages.compare().canRun(std::get<CompareView>(m_lesson.currentSlide()->view));
    if (m_pages.kind() == PageKind::Practice)
        return m_pages.practice().hasMoreToReveal();
    if (m_pages.kind() == PageKind::Local)
        return isWalking() && m_pages.step() < m_lesson.currentSlide()->steps().last;
    return isWalking() && hasMoreToWalk(*m_lesson.currentSlide(), m_player, m_pages.watch().model());
}

bool Lecture::isAtTheEnd() const
{
    return m_lesson.count() > 0 && m_lesson.current() + 1 == m_lesson.count() && !hasMoreHere() &&
           !hasHiddenAnswer();
}

void Lecture::forward()
{
    if (!hasMoreHere()) {
        hasHiddenAnswer() ? m_actions.showAnswer->trigger() : goTo(m_lesson.current() + 1);
    } else if (m_pages.kind() == PageKind::Compare) {
        m_hasRun = true;
        m_pages.compare().run();
        refresh();
    } else if (m_pages.kind() == PageKind::Practice) {
        m_pages.practice().reveal();
    } else if (m_pages.kind() == PageKind::Local) {
        m_pages.local().model().step();
    } else {
        walkOn(m_lesson.at(m_lesson.current()), m_player, m_pages.watch().model());
    }
}

void Lecture::backward()
{
    const Slide& slide = *m_lesson.currentSlide();
    if (std::exchange(m_answered, false))
        return refresh();
    const auto isAtItsStart = [&] {
        return m_pages.kind() == slide.page() && m_player.search() == slide.search &&
               m_pages.step() == slide.step && m_player.moment() <= slide.moment &&
               (slide.page() != PageKind::Local || isWalking());
    };
    if (coversPages() || isAtItsStart())
        return goTo(m_lesson.current() - 1, true);
    if (isWalking())
        m_pages.kind() == PageKind::Local ? m_pages.local().model().stepBack() : m_player.stepBack();
    // From anywhere else, it comes back to the slide itself.
    if (!isWalking() || isAtItsStart())
        goTo(m_lesson.current());
}

} // namespace queenscope
