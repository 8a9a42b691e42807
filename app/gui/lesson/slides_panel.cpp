#include "app/gui/lesson/slides_panel.h"

#include "app/model/lesson/lesson_words.h"
#include "app/model/wording/keys.h"

namespace queenscope {

SlidesPanel::SlidesPanel(const Styling& styling, const LessonDocument& lesson, Lecture& lecture,
                         QAction* present)
    : m_toggle(addSwitch(lecture.menu(), {"show-slides", tr("&List of Slides"), {Qt::Key_L}, tr("Slides")},
                         [](bool) {}))
{
    auto* list = new CardList(styling, "slides", [&lesson](int index) {
        const Slide& slide = lesson.at(index).slide;
        return CardList::Row{
            QString("%1. %2").arg(QString::number(index + 1), slide.title.left(200).simplified()),
            LessonWords::place(slide)};
    });
    // After a click, the arrows still belong to the page.
    list->setFocusPolicy(Qt::TabFocus);
    const auto noteText = [&lesson] {
        const Slide* slide = lesson.currentSlide();
        return slide == nullptr ? tr("M saves the present moment as a slide. %1 and %2 go from slide to "
                                     "slide. The Lessons button has five lessons to start from.")
                                      .arg(keyName(Qt::Key_PageDown), keyName(Qt::Key_PageUp))
               : slide->note.isEmpty() ? tr("F2 gives this slide a name and a note.")
                                       : slide->note;
    };
    auto* note = new Canvas(styling, [&lesson, &styling, noteText](const Painter& draw, const QRectF& box) {
        const bool own = lesson.count() > 0 && !lesson.currentSlide()->note.isEmpty();
        draw.card(box, tr("Note"));
        draw.paragraph(cardBody(box).adjusted(0, 0, 0, -32), Qt::AlignTop, noteText().left(2000),
                       type::body.sized(15 * styling.textScale()),
                       own ? draw.theme().ink : draw.theme().muted);
    });
    note->setNames("slide-note", tr("Note"));
    const auto buttonsFor = [&](std::initializer_list<const char*> names, Button::Style style) {
        QList<QWidget*> buttons;
        for (const char* name : names)
            buttons << new Button(styling, lecture.action(name), style);
        return buttons;
    };
    addToFoot(*note, styling,
              buttonsFor({"add-slide", "edit-slide", "raise-slide", "lower-slide", "delete-slide"},
                         Button::Style::Small));
    QHBoxLayout* moves =
        layOutRow(nullptr, styling, buttonsFor({"previous-slide", "next-slide"}, Button::Style::Move), 6);
    for (int i = 0; i < moves->count(); ++i)
        moves->itemAt(i)->widget()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    addToHead(*list, styling, {new Button(styling, present, Button::Style::Small)});

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list, 4);
    layout->addWidget(note, 3);
    layout->addLayout(moves);
    setSpacing(layout, styling, {0, space::gap, 12, 12}, space::gap);
    setBackdrop(this, styling, &Theme::window);

    follow(&lesson, &LessonDocument::changed, this, [=, &lesson] {
        list->setRows(tr("Slides"), lesson.count(), lesson.current());
        note->setAccessibleDescription(noteText());
        note->update();
    });
    connect(list, &CardList::chosen, this, [list, &lecture](int row) {
        const bool hadFocus = list->hasFocus();
        lecture.goTo(row);
        if (hadFocus)
            list->setFocus();
    });
    connect(list, &CardList::opened, lecture.action("edit-slide"), &QAction::trigger);
    connect(&lesson, &LessonDocument::edited, this, [this, &lesson] {
        if (lesson.count() > 0 || !lesson.isModified())
            m_toggle->setChecked(lesson.count() > 0);
    });
    const auto fit = [this, &styling] {
        setFixedWidth(styling.px(268));
        setVisible(m_toggle->isChecked() && !styling.isPresenting());
    };
    connect(m_toggle, &QAction::toggled, this, fit);
    styling.follow(this, fit);
}

} // namespace queenscope
