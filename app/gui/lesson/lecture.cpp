#include "app/gui/lesson/lecture.h"

#include "app/model/wording/lesson_words.h"

namespace queenscope {

Lecture::Lecture(LessonDocument& lesson, Player& player, Pages& pages)
    : m_lesson(lesson), m_player(player), m_pages(pages), m_menu(new QMenu(tr("&Lesson"), &pages))
{
    addActions();
    connect(&lesson, &LessonDocument::changed, this, &Lecture::refresh);
    refresh();
}

void Lecture::addActions()
{
    addCommand(m_menu, {"next-stop", tr("&Next Stop"), {Qt::Key_PageDown}}, [this] { forward(); });
    addCommand(m_menu, {"previous-stop", tr("Pre&vious Stop"), {Qt::Key_PageUp}}, [this] { backward(); });
    addCommand(m_menu, {"this-stop", tr("&Back to This Stop"), {Qt::CTRL | Qt::Key_Home}},
               [this] { goTo(m_lesson.current()); });
    m_menu->addSeparator();
    addCommand(m_menu, {"add-stop", tr("Save This &Moment as a Stop"), {Qt::Key_M}}, [this] {
        add();
    })->setIconText(tr("Add"));
    addCommand(m_menu, {"end-walk", tr("End the Stop’s &Walk Here"), {Qt::SHIFT | Qt::Key_M}},
               [this] { endWalkHere(); });
    addCommand(m_menu, {"retake-stop", tr("&Replace the Stop with This Moment"), {Qt::CTRL | Qt::Key_M}},
               [this] { retake(); });
    addCommand(m_menu, {"edit-stop", tr("&Edit Name and Note…"), {Qt::Key_F2}}, [this] {
        describe();
    })->setIconText(tr("Edit"));
    addCommand(m_menu, {"raise-stop", tr("Move Stop &Up"), {Qt::CTRL | Qt::Key_Up}}, [this] {
        m_lesson.moveBy(-1);
    })->setIconText(tr("Up"));
    addCommand(m_menu, {"lower-stop", tr("Move Stop D&own"), {Qt::CTRL | Qt::Key_Down}}, [this] {
        m_lesson.moveBy(1);
    })->setIconText(tr("Down"));
    addCommand(m_menu, {"delete-stop", tr("&Delete Stop"), {Qt::CTRL | Qt::Key_Delete}}, [this] {
        m_lesson.remove();
    })->setIconText(tr("Delete"));
    addCommand(m_menu, {"name-lesson", tr("N&ame the Lesson…"), {}}, [this] {
        askForText(&m_pages, tr("Lesson title"), tr("Without a title, a lesson goes by its file’s name."),
                   m_lesson.lesson().title, [this](const QString& title) { m_lesson.setTitle(title); });
    });
    m_menu->addSeparator();
}

void Lecture::refresh()
{
    for (const char* name :
         {"next-stop", "previous-stop", "this-stop", "end-walk", "retake-stop", "edit-stop", "delete-stop"})
        action(name)->setEnabled(m_lesson.count() > 0);
    action("raise-stop")->setEnabled(m_lesson.current() > 0);
    action("lower-stop")->setEnabled(m_lesson.current() + 1 < m_lesson.count());
    action("add-stop")->setEnabled(static_cast<std::size_t>(m_lesson.count()) < Lesson::mostStops);
}

void Lecture::goTo(int index, bool toItsEnd)
{
    if (index < 0 || index >= m_lesson.count())
        return;
    std::erase_if(m_counted, [&](const Bookmark& known) { return known.search == m_player.search(); });
    m_counted.push_front(m_player.bookmark());
    m_counted.resize(std::min<std::size_t>(m_counted.size(), 8));

    const PreparedStop& prepared = m_lesson.at(index);
    Bookmark place{prepared.stop.search, toItsEnd ? prepared.end : prepared.start, prepared.counted};
    for (const Bookmark& known : m_counted) {
        if (known.search == place.search && known.counted.isAheadOf(place.counted))
            place.counted = known.counted;
    }
    Stop stop = prepared.stop;
    if (auto* view = std::get_if<WatchView>(&stop.view); view != nullptr && toItsEnd && stop.to) {
        view->asking = false;
        view->preview = Transform::Identity;
    }
    const auto* compare = std::get_if<CompareView>(&stop.view);
    m_unrun = compare != nullptr && compare->section != Section::Size;
    m_pages.restore(stop, place);
    m_lesson.setCurrent(index);
}

bool Lecture::isOnWalk() const
{
    const Stop& stop = *m_lesson.currentStop();
    return m_walking && m_pages.kind() == PageKind::Watch && m_player.search() == stop.search &&
           stop.steps().contains(m_player.snapshot().step);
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
    return isOnWalk() &&
           (m_pages.watch().view().asking || m_player.snapshot().step < m_lesson.currentStop()->steps().last);
}

void Lecture::forward()
{
    WatchModel& watch = m_pages.watch().model();
    const PreparedStop& prepared = m_lesson.at(m_lesson.current());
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
            m_player.open({prepared.stop.search, prepared.end});
    }
}

void Lecture::backward()
{
    const Stop& stop = *m_lesson.currentStop();
    const bool atItsStart = m_pages.kind() == stop.page() && m_player.search() == stop.search &&
                            m_player.snapshot().step == stop.step;
    if (atItsStart) {
        goTo(m_lesson.current() - 1, m_walking);
        return;
    }
    if (isOnWalk())
        m_player.stepBack();
    // From anywhere else, PgUp comes back to the stop itself.
    if (!isOnWalk() || m_player.snapshot().step == stop.step)
        goTo(m_lesson.current());
}

std::optional<PreparedStop> Lecture::captured() const
{
    if (const auto& cursor = m_player.cursor())
        return PreparedStop{m_pages.capture(), *cursor, *cursor, m_player.totals().table()};
    showError(&m_pages, tr("This moment cannot be a stop."), tr("The given queens attack each other."));
    return std::nullopt;
}

void Lecture::add()
{
    if (auto prepared = captured()) {
        prepared->stop.title = LessonWords::defaultTitle(prepared->stop, m_player.snapshot());
        m_lesson.insert(*prepared);
        m_unrun = false;
    }
}

void Lecture::retake()
{
    auto prepared = captured();
    if (!prepared)
        return;
    const PreparedStop& old = m_lesson.at(m_lesson.current());
    Stop& stop = prepared->stop;
    stop.title = old.stop.title;
    stop.note = old.stop.note;
    if (stop.page() == PageKind::Watch && stop.search == old.stop.search && old.stop.to > stop.step) {
        stop.to = old.stop.to;
        prepared->end = old.end;
    }
    m_lesson.replace(*prepared);
}

void Lecture::endWalkHere()
{
    PreparedStop prepared = m_lesson.at(m_lesson.current());
    Stop& stop = prepared.stop;
    const auto& cursor = m_player.cursor();
    if (!cursor || stop.page() != PageKind::Watch || m_player.search() != stop.search ||
        cursor->step() < stop.step)
        return showError(&m_pages, tr("The walk cannot end here."),
                         tr("It must end on the Watch page, later in the stop’s own search. Ctrl+Home goes "
                            "back to the stop."));
    prepared.end = *cursor;
    stop.to = cursor->step() > stop.step ? std::optional(cursor->step()) : std::nullopt;
    m_lesson.replace(prepared);
}

void Lecture::describe()
{
    const Stop& stop = *m_lesson.currentStop();
    askForNote(&m_pages, stop.title, stop.note, [this](const QString& title, const QString& note) {
        if (m_lesson.count() == 0)
            return;
        PreparedStop prepared = m_lesson.at(m_lesson.current());
        prepared.stop.title = title;
        prepared.stop.note = note;
        m_lesson.replace(prepared);
    });
}

} // namespace queenscope
