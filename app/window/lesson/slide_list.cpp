#include "app/window/lesson/slide_list.h"

#include "app/lesson/lesson_words.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace queenscope {

SlideList::SlideList(const Workspace& shared)
    : CardList(shared.styling, [this](int index) { return rowAt(index); }), m_shared(shared),
      m_previews(new SlidePreviews(shared, 300, 60, this))
{
    setObjectName("slides");
    setPictures({96, 39}, [this](int index) { return m_previews->of(index); });
    setToolTip(tr("Drag a slide to move it, or right-click it for more. The up and down arrows choose one."));
    // After a click, the arrows still belong to the page.
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollMode(ScrollPerPixel);
    connect(m_previews, &SlidePreviews::ready, viewport(), qOverload<>(&QWidget::update));
    connect(&m_scrolling, &QTimer::timeout, this, [this] {
        const int edge = m_shared.styling.px(20);
        const int y = m_dragY.value_or(edge);
        verticalScrollBar()->setValue(verticalScrollBar()->value() +
                                      (y - std::clamp(y, edge, std::max(edge, viewport()->height() - edge))) /
                                          2);
    });
}

CardList::Row SlideList::rowAt(int index) const
{
    const PreparedSlide& prepared = m_shared.lesson.at(index);
    return {QString("%1. %2").arg(QString::number(index + 1), prepared.slide.title.left(200).simplified()),
            prepared.secondsAway ? tr("Out of reach") : LessonWords::place(prepared.slide)};
}

int SlideList::gap() const
{
    const QRect first = visualRect(model()->index(0, 0));
    return std::clamp(
        qRound((m_dragY.value_or(0) - first.top()) / std::max(1.0, static_cast<qreal>(first.height()))), 0,
        m_shared.lesson.count());
}

void SlideList::mousePressEvent(QMouseEvent* event)
{
    const QPoint at = event->position().toPoint();
    // The menu of the present slide may be wanted to update it, so that must not go back to it.
    if (event->button() == Qt::RightButton && indexAt(at) == currentIndex())
        return;
    m_grabbed = event->button() == Qt::LeftButton && indexAt(at).isValid() ? std::optional(at) : std::nullopt;
    CardList::mousePressEvent(event);
}

void SlideList::mouseMoveEvent(QMouseEvent* event)
{
    const QPoint at = event->position().toPoint();
    if (!m_grabbed || (!m_dragY && (at - *m_grabbed).manhattanLength() < QApplication::startDragDistance()))
        return;
    m_dragY = at.y();
    if (!m_scrolling.isActive())
        m_scrolling.start(30);
    viewport()->setCursor(Qt::ClosedHandCursor);
    viewport()->update();
}

void SlideList::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (m_dragY)
        emit dragged(gap() > chosenRow() ? gap() - 1 : gap());
    m_grabbed.reset();
    m_dragY.reset();
    m_scrolling.stop();
    viewport()->unsetCursor();
    viewport()->update();
}

void SlideList::paintEvent(QPaintEvent* event)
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

} // namespace queenscope
