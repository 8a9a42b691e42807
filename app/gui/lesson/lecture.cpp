#include "app/gui/lesson/lecture.h"

namespace queenscope {

Lecture::Lecture(LessonDocument& lesson, Player& player, Pages& pages)
    : m_lesson(lesson), m_player(player), m_pages(pages), m_menu(new QMenu(tr("&Lesson"), &pages))
{
    addCommand(m_menu, {"next-slide", tr("&Next Slide"), {Qt::Key_PageDown}, tr("Next slide")},
               [this] { forward(); });
    addCommand(m_menu, {"previous-slide", tr("Pre&vious Slide"), {Qt::Key_PageUp}, tr("Previous")},
               [this] { backward(); });
    addCommand(m_menu, {"this-slide", tr("&Back to This Slide"), {Qt::CTRL | Qt::Key_Home}},
               [this] { goTo(m_lesson.current()); });
    follow(&lesson, &LessonDocument::changed, this, [this, moves = m_menu->actions()] {
        for (QAction* move : moves)
            move->setEnabled(m_lesson.count() > 0);
    });
}

void Lecture::goTo(int index, bool toItsEnd)
{
    if (index < 0 || index >= m_lesson.count())
        return;
    std::erase_if(m_counted, [&](const Bookmark& known) { return known.search == m_player.search(); });
    m_counted.push_front(m_player.bookmark());
    m_counted.resize(std::min<std::size_t>(m_counted.size(), 8));

    const PreparedSlide& prepared = m_lesson.at(index);
    Bookmark place{prepared.slide.search, toItsEnd ? prepared.end : prepared.start, prepared.counted};
    for (const Bookmark& known : m_counted) {
        if (known.search == place.search && known.counted.isAheadOf(place.counted))
            place.counted = known.counted;
    }
    Slide slide = prepared.slide;
    if (auto* view = std::get_if<WatchView>(&slide.view); view != nullptr && toItsEnd && slide.to) {
        view->asking = false;
        view->preview = Transform::Identity;
    }
    const auto* compare = std::get_if<CompareView>(&slide.view);
    m_unrun = compare != nullptr && compare->section != Section::Size;
    m_pages.restore(slide, place);
    m_lesson.setCurrent(index);
}

bool Lecture::isOnWalk() const
{
    const Slide& slide = *m_lesson.currentSlide();
    return m_walking && m_pages.kind() == PageKind::Watch && m_player.search() == slide.search &&
           slide.steps().contains(m_player.snapshot().step);
}

bool Lecture::hasMoreHere() const
{
    if (m_lesson.count() == 0)
        return false;
    if (m_pages.kind() == PageKind::Compare)
        return m_walking && m_unrun;
    if (m_pages.kind() == PageKind::Practice)
        return m_walking && m_pages.practice().view().activity == Activity::Solver &&
               !m_pages.practice().solver().quiz().isOver();
    return isOnWalk() && (m_pages.watch().view().asking ||
                          m_player.snapshot().step < m_lesson.currentSlide()->steps().last);
}

void Lecture::forward()
{
    WatchModel& watch = m_pages.watch().model();
    const PreparedSlide& prepared = m_lesson.at(m_lesson.current());
    if (!hasMoreHere()) {
        goTo(m_lesson.current() + 1);
    } else if (m_pages.kind() == PageKind::Compare) {
        m_unrun = false;
        m_pages.compare().run();
    } else if (m_pages.kind() == PageKind::Practice) {
        m_pages.practice().solver().reveal();
    } else if (watch.view().asking) {
        watch.update([](WatchView& view) { view.asking = false; });
        watch.reveal();
    } else {
        m_player.step();
        // Passing over rejects can pass the end of the walk.
        if (m_player.snapshot().step > prepared.end.step())
            m_player.open({prepared.slide.search, prepared.end});
    }
}

void Lecture::backward()
{
    const Slide& slide = *m_lesson.currentSlide();
    const bool atItsStart = m_pages.kind() == slide.page() && m_player.search() == slide.search &&
                            m_player.snapshot().step == slide.step;
    if (atItsStart)
        return goTo(m_lesson.current() - 1, m_walking);
    if (isOnWalk())
        m_player.stepBack();
    // From anywhere else, PgUp comes back to the slide itself.
    if (!isOnWalk() || m_player.snapshot().step == slide.step)
        goTo(m_lesson.current());
}

} // namespace queenscope
