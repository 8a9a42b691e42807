#include "app/gui/lesson/stops_panel.h"

#include "app/model/wording/lesson_words.h"

#include <QBoxLayout>

namespace queenscope {

StopsPanel::StopsPanel(Look& look, const LessonDocument& lesson, Lecture& lecture, QAction* present)
    : m_toggle(addSwitch(lecture.menu(), {"show-stops", tr("&List of Stops"), {Qt::Key_L}}, [](bool) {}))
{
    m_toggle->setIconText(tr("Stops"));
    auto* list = new ListPanel(look, "stops", [&lesson](int index) {
        const Stop& stop = lesson.at(index).stop;
        return ListPanel::Row{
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
    auto* note = new Canvas(look, [&lesson, noteText](const Easel& easel, const QRectF& box) {
        const bool own = lesson.count() > 0 && !lesson.currentStop()->note.isEmpty();
        easel.card(box, tr("Note"));
        easel.paragraph(cardBody(box).adjusted(0, 0, 0, -32), Qt::AlignTop, noteText().left(2000),
                        type::body.sized(15), own ? easel.theme().ink : easel.theme().muted);
    });
    note->setObjectName("stop-note");
    note->setAccessibleName(tr("Note"));
    QList<QWidget*> buttons;
    for (const char* name : {"add-stop", "edit-stop", "raise-stop", "lower-stop", "delete-stop"})
        buttons << new Button(look, lecture.action(name), Button::Style::Small);
    addToFoot(*note, look, {buttons});
    addToHead(*list, look, {new Button(look, present, Button::Style::Small)});

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list, 5);
    layout->addWidget(note, 3);
    setSpacing(layout, look, {12, space::gap, 0, 12}, space::gap);
    setBackdrop(this, look, &Theme::window);

    const auto refresh = [=, &lesson] {
        list->setRows(tr("Stops"), lesson.count(), lesson.current());
        note->setAccessibleDescription(noteText());
        note->update();
    };
    connect(&lesson, &LessonDocument::changed, this, refresh);
    refresh();
    connect(list, &ListPanel::chosen, this, [list, &lecture](int row) {
        const bool hadFocus = list->hasFocus();
        lecture.goTo(row);
        if (hadFocus)
            list->setFocus();
    });
    connect(list, &ListPanel::activated, lecture.action("edit-stop"), &QAction::trigger);
    connect(&lesson, &LessonDocument::edited, this, [this, &lesson] {
        if (lesson.count() > 0 || !lesson.isModified())
            m_toggle->setChecked(lesson.count() > 0);
    });
    const auto fit = [this, &look] {
        setFixedWidth(look.px(262));
        setVisible(m_toggle->isChecked() && !look.isPresenting());
    };
    connect(m_toggle, &QAction::toggled, this, [fit, &look](bool shown) {
        look.setReserve(shown ? 200 : 0);
        fit();
    });
    look.follow(this, fit);
}

} // namespace queenscope
