#include "app/lesson/lesson_words.h"
#include "app/widgets/cards/card_list.h"
#include "app/window/lesson/slide_previews.h"
#include "app/window/parts.h"

#include <QApplication>
#include <QGridLayout>
#include <QScrollBar>

namespace queenscope {
namespace {

/// A lesson's slides with their thumbnails. The chosen one can be dragged to another place.
class SlideList : public CardList {
    Q_DECLARE_TR_FUNCTIONS(SlideList)

public:
    SlideList(const Workspace& shared, LessonDocument& lesson)
        : CardList(shared.styling, [this](int index) { return rowAt(index); }), m_shared(shared),
          m_lesson(lesson), m_previews(new SlidePreviews(shared, 300, 60, this))
    {
        setObjectName("slides");
        setPictures({128, 52}, [this](int index) { return m_previews->of(index); });
        setToolTip(
            tr("Drag a slide to move it, or right-click it for more. The up and down arrows choose one."));
        // After a click, the arrows still belong to the page.
        setFocusPolicy(Qt::TabFocus);
        setVerticalScrollMode(ScrollPerPixel);
        connect(m_previews, &SlidePreviews::ready, viewport(), qOverload<>(&QWidget::update));
        connect(&m_scrolling, &QTimer::timeout, this, [this] {
            const int edge = m_shared.styling.px(20);
            const int y = m_dragY.value_or(edge);
            verticalScrollBar()->setValue(
                verticalScrollBar()->value() +
                (y - std::clamp(y, edge, std::max(edge, viewport()->height() - edge))) / 2);
        });
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        const QPoint at = event->position().toPoint();
        // The menu of the present slide may be wanted to update it, so that must not go back to it.
        if (event->button() == Qt::RightButton && indexAt(at) == currentIndex())
            return;
        m_grabbed =
            event->button() == Qt::LeftButton && indexAt(at).isValid() ? std::optional(at) : std::nullopt;
        CardList::mousePressEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        const QPoint at = event->position().toPoint();
        if (!m_grabbed ||
            (!m_dragY && (at - *m_grabbed).manhattanLength() < QApplication::startDragDistance()))
            return;
        m_dragY = at.y();
        if (!m_scrolling.isActive())
            m_scrolling.start(30);
        viewport()->setCursor(Qt::ClosedHandCursor);
        viewport()->update();
    }

    void mouseReleaseEvent(QMouseEvent* /*event*/) override
    {
        if (m_dragY)
            m_lesson.moveTo(gap() > chosenRow() ? gap() - 1 : gap());
        m_grabbed.reset();
        m_dragY.reset();
        m_scrolling.stop();
        viewport()->unsetCursor();
        viewport()->update();
    }

    void paintEvent(QPaintEvent* event) override
    {
        CardList::paintEvent(event);
        if (!m_dragY)
            return;
        const QRect first = visualRect(model()->index(0, 0));
        const int thickness = m_shared.styling.px(3);
        const int y = std::clamp(first.top() + gap() * first.height() - thickness / 2, 0,
                                 std::max(0, viewport()->height() - thickness));
        QPainter(viewport()).fillRect(0, y, viewport()->width(), thickness, m_shared.styling.theme().accent);
    }

private:
    [[nodiscard]] Row rowAt(int index) const
    {
        const PreparedSlide& prepared = m_lesson.at(index);
        return {
            QString("%1. %2").arg(QString::number(index + 1), prepared.slide.title.left(200).simplified()),
            prepared.secondsAway ? tr("Out of reach") : LessonWords::place(prepared.slide)};
    }

    /// The number of slides above the gap that the mouse is nearest to.
    [[nodiscard]] int gap() const
    {
        const QRect first = visualRect(model()->index(0, 0));
        return std::clamp(
            qRound((m_dragY.value_or(0) - first.top()) / std::max(1.0, static_cast<qreal>(first.height()))),
            0, m_lesson.count());
    }

    Workspace m_shared;
    LessonDocument& m_lesson;
    SlidePreviews* m_previews;
    std::optional<QPoint> m_grabbed;
    std::optional<int> m_dragY;
    QTimer m_scrolling;
};

} // namespace

QWidget* makeSlidesPanel(const Workspace& shared, LessonDocument& lesson, Lecture& lecture,
                         const SlideEditor& editor, QAction* toggle, const QList<QAction*>& more)
{
    auto* panel = new QWidget;
    const Styling& styling = shared.styling;
    const SlideEditor::Actions& edits = editor.actions();
    auto* list = new SlideList(shared, lesson);
    auto* layout = new QVBoxLayout(panel);
    layout->addWidget(list);
    for (QAction* action : QList{edits.add, edits.addText} + more) {
        auto* button = new Button(styling, action, Button::Style::Small);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(button);
    }
    setSpacing(layout, styling, {0, space::gap, 8, 8}, 4);
    setBackdrop(panel, styling, &Theme::window);

    follow(&lesson, &LessonDocument::changed, panel,
           [list, &lesson] { list->setRows(SlideList::tr("Slides"), lesson.count(), lesson.current()); });
    QObject::connect(list, &CardList::chosen, panel, [list, &lecture](int row) {
        const bool hadFocus = list->hasFocus();
        lecture.goTo(row);
        if (hadFocus)
            list->setFocus();
    });
    QObject::connect(list, &CardList::opened, edits.edit, &QAction::trigger);

    auto* menu = new QMenu(panel);
    menu->setObjectName("slide-menu");
    addGroups(menu, {{edits.edit, edits.retake, edits.endWalk},
                     {edits.add, edits.addText},
                     {edits.raise, edits.lower, edits.remove}});
    list->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(list, &QWidget::customContextMenuRequested, menu,
                     [list, menu](QPoint at) { menu->popup(list->viewport()->mapToGlobal(at)); });

    // A built-in lesson is there to be followed, so it opens without the list.
    QObject::connect(&lesson, &LessonDocument::edited, panel, [toggle, &lesson] {
        if (lesson.count() > 0 || !lesson.isModified())
            toggle->setChecked(lesson.count() > 0 && (lesson.isModified() || !lesson.path().isEmpty()));
    });
    const auto fit = [=, &styling] {
        panel->setFixedWidth(styling.px(168));
        panel->setVisible(toggle->isChecked() && !styling.isPresenting());
    };
    QObject::connect(toggle, &QAction::toggled, panel, fit);
    styling.follow(panel, fit);
    return panel;
}

} // namespace queenscope
