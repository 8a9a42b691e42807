#include "app/gui/lesson/stop_editor.h"

#include "app/model/lesson/lesson_words.h"

namespace queenscope {

StopEditor::StopEditor(LessonDocument& lesson, const Player& player, Pages& pages, Lecture& lecture)
    : m_lesson(lesson), m_player(player), m_pages(pages), m_lecture(lecture)
{
    addActions(lecture.menu());
    follow(&lesson, &LessonDocument::changed, this, [this] { refresh(); });
}

void StopEditor::addActions(QMenu* menu)
{
    menu->addSeparator();
    addCommand(menu, {"add-stop", tr("Save This &Moment as a Stop"), {Qt::Key_M}, tr("Add")},
               [this] { add(); });
    addCommand(menu, {"end-walk", tr("End the Stop’s &Walk Here"), {Qt::SHIFT | Qt::Key_M}},
               [this] { endWalkHere(); });
    addCommand(menu, {"retake-stop", tr("&Replace the Stop with This Moment"), {Qt::CTRL | Qt::Key_M}},
               [this] { retake(); });
    addCommand(menu, {"edit-stop", tr("&Edit Name and Note…"), {Qt::Key_F2}, tr("Edit")},
               [this] { describe(); });
    addCommand(menu, {"raise-stop", tr("Move Stop &Up"), {Qt::CTRL | Qt::Key_Up}, tr("Up")},
               [this] { m_lesson.moveBy(-1); });
    addCommand(menu, {"lower-stop", tr("Move Stop D&own"), {Qt::CTRL | Qt::Key_Down}, tr("Down")},
               [this] { m_lesson.moveBy(1); });
    addCommand(menu, {"delete-stop", tr("&Delete Stop"), {Qt::CTRL | Qt::Key_Delete}, tr("Delete")},
               [this] { m_lesson.remove(); });
    addCommand(menu, {"name-lesson", tr("N&ame the Lesson…")}, [this] {
        askForText(&m_pages, tr("Lesson title"), tr("Without a title, a lesson goes by its file’s name."),
                   m_lesson.lesson().title, [this](const QString& title) { m_lesson.setTitle(title); });
    });
    menu->addSeparator();
}

void StopEditor::refresh()
{
    for (const char* name : {"end-walk", "retake-stop", "edit-stop", "delete-stop"})
        m_lecture.action(name)->setEnabled(m_lesson.count() > 0);
    m_lecture.action("raise-stop")->setEnabled(m_lesson.current() > 0);
    m_lecture.action("lower-stop")->setEnabled(m_lesson.current() + 1 < m_lesson.count());
    m_lecture.action("add-stop")->setEnabled(static_cast<std::size_t>(m_lesson.count()) < Lesson::mostStops);
}

std::optional<PreparedStop> StopEditor::captured() const
{
    if (const Bookmark place = m_player.bookmark(); place.cursor)
        return PreparedStop{m_pages.capture(), *place.cursor, *place.cursor, place.counted};
    showError(&m_pages, tr("This moment cannot be a stop."), tr("The given queens attack each other."));
    return std::nullopt;
}

void StopEditor::add()
{
    if (auto prepared = captured()) {
        prepared->stop.title = LessonWords::defaultTitle(prepared->stop, m_player.snapshot());
        m_lesson.insert(*prepared);
        m_lecture.settleHere();
    }
}

void StopEditor::retake()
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

void StopEditor::endWalkHere()
{
    PreparedStop prepared = m_lesson.at(m_lesson.current());
    Stop& stop = prepared.stop;
    const auto cursor = m_player.bookmark().cursor;
    if (!cursor || stop.page() != PageKind::Watch || m_player.search() != stop.search ||
        cursor->step() < stop.step)
        return showError(&m_pages, tr("The walk cannot end here."),
                         tr("It must end on the Watch page, later in the stop’s own search. Ctrl+Home goes "
                            "back to the stop."));
    prepared.end = *cursor;
    stop.to = cursor->step() > stop.step ? std::optional(cursor->step()) : std::nullopt;
    m_lesson.replace(prepared);
}

void StopEditor::describe()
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
