#include "app/gui/lesson/slide_editor.h"

#include "app/model/lesson/lesson_words.h"
#include "app/model/wording/keys.h"

namespace queenscope {

SlideEditor::SlideEditor(LessonDocument& lesson, const Player& player, Pages& pages, Lecture& lecture)
    : m_lesson(lesson), m_player(player), m_pages(pages), m_lecture(lecture)
{
    addActions(lecture.menu());
    follow(&lesson, &LessonDocument::changed, this, [this] { refresh(); });
}

void SlideEditor::addActions(QMenu* menu)
{
    menu->addSeparator();
    addCommand(menu, {"add-slide", tr("Save This &Moment as a Slide"), {Qt::Key_M}, tr("Add")},
               [this] { add(); });
    addCommand(menu, {"end-walk", tr("End the Slide’s &Walk Here"), {Qt::SHIFT | Qt::Key_M}},
               [this] { endWalkHere(); });
    addCommand(menu, {"retake-slide", tr("&Replace the Slide with This Moment"), {Qt::CTRL | Qt::Key_M}},
               [this] { retake(); });
    addCommand(menu, {"edit-slide", tr("&Edit Name and Note…"), {Qt::Key_F2}, tr("Edit")},
               [this] { describe(); });
    addCommand(menu, {"raise-slide", tr("Move Slide &Up"), {Qt::CTRL | Qt::Key_Up}, tr("Up")},
               [this] { m_lesson.moveBy(-1); });
    addCommand(menu, {"lower-slide", tr("Move Slide D&own"), {Qt::CTRL | Qt::Key_Down}, tr("Down")},
               [this] { m_lesson.moveBy(1); });
    addCommand(menu, {"delete-slide", tr("&Delete Slide"), {Qt::CTRL | Qt::Key_Delete}, tr("Delete")},
               [this] { m_lesson.remove(); });
    addCommand(menu, {"name-lesson", tr("N&ame the Lesson…")}, [this] {
        askForText(&m_pages, tr("Lesson title"), tr("Without a title, a lesson goes by its file’s name."),
                   m_lesson.lesson().title, [this](const QString& title) { m_lesson.setTitle(title); });
    });
    menu->addSeparator();
}

void SlideEditor::refresh()
{
    for (const char* name : {"end-walk", "retake-slide", "edit-slide", "delete-slide"})
        m_lecture.action(name)->setEnabled(m_lesson.count() > 0);
    m_lecture.action("raise-slide")->setEnabled(m_lesson.current() > 0);
    m_lecture.action("lower-slide")->setEnabled(m_lesson.current() + 1 < m_lesson.count());
    m_lecture.action("add-slide")
        ->setEnabled(static_cast<std::size_t>(m_lesson.count()) < Lesson::mostSlides);
}

std::optional<PreparedSlide> SlideEditor::captured() const
{
    if (const Bookmark place = m_player.bookmark(); place.cursor)
        return PreparedSlide{m_pages.capture(), *place.cursor, *place.cursor, place.counted};
    showError(&m_pages, tr("This moment cannot be a slide."), tr("The given queens attack each other."));
    return std::nullopt;
}

void SlideEditor::add()
{
    if (auto prepared = captured()) {
        prepared->slide.title = LessonWords::defaultTitle(prepared->slide, m_player.snapshot());
        m_lesson.insert(*prepared);
        m_lecture.settleHere();
    }
}

void SlideEditor::retake()
{
    auto prepared = captured();
    if (!prepared)
        return;
    const PreparedSlide& old = m_lesson.at(m_lesson.current());
    Slide& slide = prepared->slide;
    slide.title = old.slide.title;
    slide.note = old.slide.note;
    if (slide.page() == PageKind::Watch && slide.search == old.slide.search && old.slide.to > slide.step) {
        slide.to = old.slide.to;
        prepared->end = old.end;
    }
    m_lesson.replace(*prepared);
}

void SlideEditor::endWalkHere()
{
    PreparedSlide prepared = m_lesson.at(m_lesson.current());
    Slide& slide = prepared.slide;
    const auto cursor = m_player.bookmark().cursor;
    if (!cursor || slide.page() != PageKind::Watch || m_player.search() != slide.search ||
        cursor->step() < slide.step)
        return showError(
            &m_pages, tr("The walk cannot end here."),
            tr("It must end on the Watch page, later in the slide’s own search. %1 goes back to the slide.")
                .arg(keyName(Qt::CTRL | Qt::Key_Home)));
    prepared.end = *cursor;
    slide.to = cursor->step() > slide.step ? std::optional(cursor->step()) : std::nullopt;
    m_lesson.replace(prepared);
}

void SlideEditor::describe()
{
    const Slide& slide = *m_lesson.currentSlide();
    askForNote(&m_pages, slide.title, slide.note, [this](const QString& title, const QString& note) {
        if (m_lesson.count() == 0)
            return;
        PreparedSlide prepared = m_lesson.at(m_lesson.current());
        prepared.slide.title = title;
        prepared.slide.note = note;
        m_lesson.replace(prepared);
    });
}

} // namespace queenscope
