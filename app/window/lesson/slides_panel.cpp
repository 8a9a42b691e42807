#include "app/window/lesson/slides_panel.h"

#include "app/widgets/cards/canvas.h"
#include "app/widgets/controls/actions.h"
#include "app/widgets/controls/button.h"
#include "app/widgets/look/arrangement.h"
#include "app/window/lesson/slide_list.h"

#include <QGridLayout>

namespace queenscope {

SlidesPanel::SlidesPanel(const Workspace& shared, LessonDocument& lesson, Lecture& lecture,
                         const SlideEditor& editor, QAction* save, QAction* present)
    : m_toggle(addSwitch(lecture.menu(), {"show-slides", tr("&List of Slides"), {Qt::Key_L}, tr("Slides")},
                         [](bool) {}))
{
    const Styling& styling = shared.styling;
    const SlideEditor::Actions& edits = editor.actions();
    auto* list = new SlideList(shared);
    auto* layout = new QGridLayout(this);
    layout->addWidget(list, 0, 0, 1, 2);
    int place = 0;
    for (QAction* action : {edits.add, edits.addText, save, present}) {
        auto* button = new Button(styling, action);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(button, 1 + place / 2, place % 2);
        ++place;
    }
    setSpacing(layout, styling, {6, space::gap, 8, 8}, 6);
    setBackdrop(this, styling, &Theme::window);

    follow(&lesson, &LessonDocument::changed, this,
           [list, &lesson] { list->setRows(tr("Slides"), lesson.count(), lesson.current()); });
    connect(list, &CardList::chosen, this, [list, &lecture](int row) {
        const bool hadFocus = list->hasFocus();
        lecture.goTo(row);
        if (hadFocus)
            list->setFocus();
    });
    connect(list, &CardList::opened, edits.edit, &QAction::trigger);
    connect(list, &SlideList::dragged, &lesson, &LessonDocument::moveTo);
    auto* menu = new QMenu(this);
    menu->setObjectName("slide-menu");
    for (const QList<QAction*>& group : {QList{edits.edit, edits.retake, edits.endWalk},
                                         {edits.add, edits.addText},
                                         {edits.raise, edits.lower, edits.remove}}) {
        menu->addSeparator();
        menu->addActions(group);
    }
    list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(list, &QWidget::customContextMenuRequested, menu,
            [list, menu](QPoint at) { menu->popup(list->viewport()->mapToGlobal(at)); });

    // A built-in lesson is there to be followed, so it opens without the list.
    connect(&lesson, &LessonDocument::edited, this, [this, &lesson] {
        if (lesson.count() > 0 || !lesson.isModified())
            m_toggle->setChecked(lesson.count() > 0 && (lesson.isModified() || !lesson.path().isEmpty()));
    });
    const auto fit = [this, &styling] {
        setFixedWidth(styling.px(278));
        setVisible(m_toggle->isChecked() && !styling.isPresenting());
    };
    connect(m_toggle, &QAction::toggled, this, fit);
    styling.follow(this, fit);
}

} // namespace queenscope
