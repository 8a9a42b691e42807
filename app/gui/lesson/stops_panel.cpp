#include "app/gui/lesson/stops_panel.h"

#include "app/model/lesson/lesson_words.h"

namespace queenscope {

StopsPanel::StopsPanel(Styling& styling, const LessonDocument& lesson, Lecture& lecture, QAction* present)
    : m_toggle(addSwitch(lecture.menu(), {"show-stops", tr("&List of Stops"), {Qt::Key_L}, tr("Stops")},
                         [](bool) {}))
{
    auto* list = new CardList(styling, "stops", [&lesson](int index) {
        const Stop& stop = lesson.at(index).stop;
        return CardList::Row{
            QString("%1. %2").arg(QString::number(index + 1), stop.title.left(200).simplified()),
            LessonWords::place(stop)};
    });
    // After a click, the arrows still belong to the page.
    list->setFocusPolicy(Qt::TabFocus);
    const auto noteText = [&lesson] {
        const Stop* stop = lesson.currentStop();
        return stop == nullptr ? tr("M saves the present moment as a stop. PgDn and PgUp go from stop to "
                                    "stop. The File menu has five lessons to start from.")
               : stop->note.isEmpty() ? tr("F2 gives this stop a name and a note.")
                                      : stop->note;
    };
    auto* note = new Canvas(styling, [&lesson, noteText](const Painter& draw, const QRectF& box) {
        const bool own = lesson.count() > 0 && !lesson.currentStop()->note.isEmpty();
        draw.card(box, tr("Note"));
        draw.paragraph(cardBody(box).adjusted(0, 0, 0, -32), Qt::AlignTop, noteText().left(2000),
                       type::body.sized(15), own ? draw.theme().ink : draw.theme().muted);
    });
    note->setNames("stop-note", tr("Note"));
    QList<QWidget*> buttons;
    for (const char* name : {"add-stop", "edit-stop", "raise-stop", "lower-stop", "delete-stop"})
        buttons << new Button(styling, lecture.action(name), Button::Style::Small);
    addToFoot(*note, styling, buttons);
    addToHead(*list, styling, {new Button(styling, present, Button::Style::Small)});

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list, 5);
    layout->addWidget(note, 3);
    setSpacing(layout, styling, {12, space::gap, 0, 12}, space::gap);
    setBackdrop(this, styling, &Theme::window);

    follow(&lesson, &LessonDocument::changed, this, [=, &lesson] {
        list->setRows(tr("Stops"), lesson.count(), lesson.current());
        note->setAccessibleDescription(noteText());
        note->update();
    });
    connect(list, &CardList::chosen, this, [list, &lecture](int row) {
        const bool hadFocus = list->hasFocus();
        lecture.goTo(row);
        if (hadFocus)
            list->setFocus();
    });
    connect(list, &CardList::opened, lecture.action("edit-stop"), &QAction::trigger);
    connect(&lesson, &LessonDocument::edited, this, [this, &lesson] {
        if (lesson.count() > 0 || !lesson.isModified())
            m_toggle->setChecked(lesson.count() > 0);
    });
    const auto fit = [this, &styling] {
        setFixedWidth(styling.px(262));
        setVisible(m_toggle->isChecked() && !styling.isPresenting());
    };
    connect(m_toggle, &QAction::toggled, this, [fit, &styling](bool shown) {
        styling.setReserve(shown ? 200 : 0);
        fit();
    });
    styling.follow(this, fit);
}

} // namespace queenscope
