#include "app/window/lesson/slide_editor.h"

#include "app/widgets/dialogs/dialogs.h"

namespace queenscope {
namespace {

/// On a Mac, Qt's Ctrl is the Command key, and Command-M minimises the window.
#ifdef Q_OS_MACOS
constexpr Qt::Modifier controlKey = Qt::META;
#else
constexpr Qt::Modifier controlKey = Qt::CTRL;
#endif

void copyWords(const Slide& from, Slide& to)
{
    to.title = from.title;
    to.note = from.note;
    to.answer = from.answer;
    to.speakerNote = from.speakerNote;
}

} // namespace

SlideEditor::SlideEditor(LessonDocument& lesson, const Player& player, Pages& pages, Lecture& lecture)
    : m_lesson(lesson), m_player(player), m_pages(pages), m_lecture(lecture)
{
    addActions(lecture.menu());
    follow(&lecture, &Lecture::changed, this, [this] { refresh(); });
}

void SlideEditor::addActions(QMenu* menu)
{
    menu->addSeparator();
    m_actions.add =
        addCommand(menu, {"add-slide", tr("Save This &Moment as a Slide"), {Qt::Key_M}, tr("Add slide")},
                   [this] { add(); });
    m_actions.addText = addCommand(
        menu, {"add-text", tr("Add a Slide of &Text…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_M}, tr("Add text")},
        [this] { addText(); });
    m_actions.edit =
        addCommand(menu, {"edit-slide", tr("&Edit the Slide’s Text…"), {Qt::Key_F2}, tr("Edit text")},
                   [this] { describe(); });
    m_actions.retake = addCommand(menu,
                                  {"retake-slide",
                                   tr("&Update the Slide to This Moment"),
                                   {controlKey | Qt::Key_M},
                                   tr("Update slide")},
                                  [this] { retake(); });
    m_actions.endWalk = addCommand(
        menu, {"end-walk", tr("End the Slide’s Wal&k Here"), {Qt::SHIFT | Qt::Key_M}, tr("End walk here")},
        [this] { endWalkHere(); });
    m_actions.raise = addCommand(menu, {"raise-slide", tr("Move Sl&ide Up"), {Qt::CTRL | Qt::Key_Up}},
                                 [this] { m_lesson.moveTo(m_lesson.current() - 1); });
    m_actions.lower = addCommand(menu, {"lower-slide", tr("Move Slide D&own"), {Qt::CTRL | Qt::Key_Down}},
                                 [this] { m_lesson.moveTo(m_lesson.current() + 1); });
    m_actions.remove = addCommand(menu, {"delete-slide", tr("&Delete Slide"), {Qt::CTRL | Qt::Key_Delete}},
                                  [this] { remove(); });
    m_actions.name = addCommand(menu, {"name-lesson", tr("N&ame the Lesson…")}, [this] {
        askForText(&m_pages, tr("Lesson title"), tr("Without a title, a lesson goes by its file’s name."),
                   m_lesson.lesson().title, [this](const QString& title) { m_lesson.setTitle(title); });
    });
    addCommand(menu, {"link-lesson", tr("Link to the Lesson That &Follows…")}, [this] {
        askForText(&m_pages, tr("The next lesson"),
                   tr("The name of its file, in this lesson’s folder, such as week-2.queens. Leave it empty "
                      "for none."),
                   m_lesson.next(), [this](const QString& name) { m_lesson.setNext(name.trimmed()); });
    });
    menu->addSeparator();
}

void SlideEditor::refresh()
{
    // In front of a class, a stray key must not change the lesson.
    const bool isDesk = m_pages.current().display().isDesk();
    for (QAction* action : {m_actions.edit, m_actions.remove})
        action->setEnabled(isDesk && m_lesson.count() > 0);
    m_actions.retake->setEnabled(isDesk && m_lesson.count() > 0 && !m_lecture.coversPages());
    m_actions.endWalk->setEnabled(isDesk && canEndWalkHere());
    m_actions.raise->setEnabled(isDesk && m_lesson.current() > 0);
    m_actions.lower->setEnabled(isDesk && m_lesson.current() + 1 < m_lesson.count());
    for (QAction* action : {m_actions.add, m_actions.addText})
        action->setEnabled(isDesk && static_cast<std::size_t>(m_lesson.count()) < Lesson::mostSlides);
    emit departed(m_lesson.count() > 0 && !m_lecture.coversPages() &&
                  !m_pages.current().shows(*m_lesson.currentSlide()));
}

/// At the slide's own step, that removes its walk.
bool SlideEditor::canEndWalkHere() const
{
    const Slide* slide = m_lesson.currentSlide();
    const Count step = m_pages.current().step();
    return slide != nullptr && !slide->textOnly && !m_lesson.at(m_lesson.current()).secondsAway &&
           m_pages.current().isStepKnown() && m_pages.current().isInRunOf(*slide) && step >= slide->step &&
           step != slide->steps().last;
}

std::optional<PreparedSlide> SlideEditor::captured() const
{
    if (const QString obstacle = m_pages.current().obstacleToSlide(); !obstacle.isEmpty()) {
        showError(&m_pages, tr("This moment cannot be a slide."), obstacle);
        return std::nullopt;
    }
    if (Slide now = m_pages.current().capture();
        now.page().steps == PageType::Steps::Own && now.search.problem.isSound()) {
        now.step = m_pages.current().isStepKnown() ? now.step : 0;
        return PreparedSlide{now, Cursor(now.search), Cursor(now.search), {}};
    }
    if (const Bookmark place = m_player.bookmark(); place.cursor)
        return PreparedSlide{m_pages.current().capture(), *place.cursor, *place.cursor, place.counted};
    showError(&m_pages, tr("This moment cannot be a slide."), tr("The given queens attack each other."));
    return std::nullopt;
}

void SlideEditor::add()
{
    auto prepared = captured();
    if (!prepared)
        return;
    prepared->slide.title = prepared->slide.page().captionOf(prepared->slide, m_player.snapshot());
    m_lesson.insert(*prepared);
    m_lecture.settleHere();
}

void SlideEditor::addText()
{
    const Slide blank{.view = {WatchPage::pageType, WatchView()}, .textOnly = true};
    askForWords(
        &m_pages, blank,
        [this](const Slide& draft) {
            m_lesson.setDraft({{draft, true}});
        },
        [this](const std::optional<Slide>& words) {
            m_lesson.setDraft(std::nullopt);
            if (!words)
                return;
            // Without "text only", it is a slide of what the pages show.
            PreparedSlide prepared{*words, Cursor(Search()), Cursor(Search()), {}};
            if (const auto shown = words->textOnly ? std::nullopt : captured()) {
                prepared = *shown;
                copyWords(*words, prepared.slide);
            }
            m_lesson.insert(prepared);
            prepared.slide.textOnly ? m_lecture.goTo(m_lesson.current()) : m_lecture.settleHere();
        });
}

void SlideEditor::remove()
{
    m_lesson.remove();
    m_lecture.goTo(m_lesson.current());
}

void SlideEditor::retake()
{
    auto prepared = captured();
    if (!prepared)
        return;
    const PreparedSlide& old = m_lesson.at(m_lesson.current());
    Slide& slide = prepared->slide;
    copyWords(old.slide, slide);
    // A title that was only ever the usual one follows the slide.
    const bool untitled = old.slide.title == old.slide.page().captionOf(old.slide, snapshotOf(old.start));
    // Within its walk, it is the view that is meant, so the walk stays whole.
    if (m_pages.current().isInRunOf(old.slide) && !old.secondsAway && old.slide.to >= slide.step) {
        slide.to = old.slide.to;
        prepared->end = old.end;
        if (slide.step > old.slide.step && !m_pages.current().shows(old.slide)) {
            slide.view = m_pages.current().viewAsOf(old.slide);
            slide.step = old.slide.step;
            slide.moment = old.slide.moment;
            prepared->start = old.start;
        }
    }
    if (untitled)
        slide.title = slide.page().captionOf(slide, snapshotOf(prepared->start));
    m_lesson.replace(*prepared);
    m_lecture.settleHere();
}

void SlideEditor::endWalkHere()
{
    PreparedSlide prepared = m_lesson.at(m_lesson.current());
    Slide& slide = prepared.slide;
    prepared.end = captured().value().end;
    slide.to = m_pages.current().step() > slide.step ? std::optional(m_pages.current().step()) : std::nullopt;
    m_lesson.replace(prepared);
}

void SlideEditor::describe()
{
    askForWords(
        &m_pages, *m_lesson.currentSlide(),
        [this](const Slide& draft) {
            m_lesson.setDraft({{draft, false}});
        },
        [this, prepared = m_lesson.at(m_lesson.current())](const std::optional<Slide>& edited) mutable {
            m_lesson.setDraft(std::nullopt);
            if (!edited || m_lesson.count() == 0 || *m_lesson.currentSlide() != prepared.slide)
                return;
            const bool toggled = edited->textOnly != prepared.slide.textOnly;
            prepared.slide = *edited;
            m_lesson.replace(prepared);
            if (toggled)
                m_lecture.goTo(m_lesson.current());
        });
}

} // namespace queenscope
