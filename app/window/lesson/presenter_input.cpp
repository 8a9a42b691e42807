#include "app/window/lesson/presenter_input.h"

#include "app/widgets/cards/board_editor.h"

#include <QApplication>
#include <QWindow>

namespace queenscope {

PresenterInput::PresenterInput(QWidget& window, Workspace shared, Pages& pages, const Lecture& lecture,
                               QWidget& controls, QAction& blank, QAction& leave)
    : m_window(window), m_shared(std::move(shared)), m_pages(pages), m_lecture(lecture), m_controls(controls),
      m_blank(blank), m_leave(leave)
{
    m_resting.setSingleShot(true);
    connect(&m_resting, &QTimer::timeout, this, [this] {
        if (m_controls.underMouse())
            return;
        m_controls.hide();
        m_window.setCursor(Qt::BlankCursor);
    });
    m_resting.start(2500);
    QCoreApplication::instance()->installEventFilter(this);
}

bool PresenterInput::eventFilter(QObject* watched, QEvent* event)
{
    // Only shortcuts fall back to the Latin letter of a key. B belongs to the Watch page too, and may be sent
    // to either.
    if (event->type() == QEvent::Shortcut &&
        m_blank.shortcuts().contains(static_cast<QShortcutEvent*>(event)->key())) {
        m_blank.trigger();
        return true;
    }
    if (QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr)
        return false;
    if (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress)
        return watched->isWidgetType() && static_cast<QWidget*>(watched)->window() == &m_window &&
               takeKey(*static_cast<QKeyEvent*>(event));
    if (watched != m_window.windowHandle())
        return false;
    switch (event->type()) {
    case QEvent::MouseMove: showControls(); return m_tookPress;
    case QEvent::MouseButtonPress: return m_tookPress = takePress(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonDblClick: return m_tookPress;
    case QEvent::MouseButtonRelease: return std::exchange(m_tookPress, false);
    case QEvent::Wheel: turnWheel(static_cast<QWheelEvent*>(event)->angleDelta().y()); return true;
    case QEvent::ContextMenu: return true;
    default: return false;
    }
}

bool PresenterInput::takeKey(QKeyEvent& event)
{
    // Esc first stops whatever runs, and ends a question to the class.
    const bool leaves = event.key() == Qt::Key_Escape && !m_shared.player.isPlaying() &&
                        m_shared.scheduler.activities().empty();
    // On some keyboards the full stop needs Shift, which must not bring the picture back by itself.
    if (event.key() == Qt::Key_Shift || (!leaves && !m_blank.isChecked()))
        return false;
    event.accept();
    if (event.type() == QEvent::KeyPress && (m_blank.isChecked() || !m_pages.current().endMode()))
        (m_blank.isChecked() ? m_blank : m_leave).trigger();
    return true;
}

bool PresenterInput::wantsClickAt(QPoint point) const
{
    const QWidget* target = m_window.childAt(point);
    if (target == &m_controls || m_controls.isAncestorOf(target))
        return true;
    const auto* board = qobject_cast<const BoardEditor*>(target);
    // A board that a click does not give the keyboard is edited only in passing.
    if (board == nullptr || !board->isEditable() || board->focusPolicy() == Qt::TabFocus)
        return false;
    const QRectF squares = board->grid().box;
    return QRect(board->toWidget(squares.topLeft()), board->toWidget(squares.bottomRight()))
        .contains(board->mapFrom(&m_window, point));
}

bool PresenterInput::takePress(const QMouseEvent& event)
{
    const bool forwards = event.button() == Qt::LeftButton || event.button() == Qt::ForwardButton;
    if (m_blank.isChecked())
        m_blank.trigger();
    else if (event.button() == Qt::LeftButton && wantsClickAt(event.position().toPoint()))
        return false;
    else if (event.button() != Qt::MiddleButton)
        (forwards ? m_lecture.actions().next : m_lecture.actions().back)->trigger();
    return true;
}

void PresenterInput::turnWheel(int by)
{
    // A notch is 120. A touchpad sends many small turns, which would rush through the lesson.
    if (std::abs(by) < 120 && m_sinceTurn.isValid() && m_sinceTurn.elapsed() < 400)
        return;
    m_wheel = (by < 0) == (m_wheel < 0) ? m_wheel + by : by;
    if (std::abs(m_wheel) < 120 || m_blank.isChecked())
        return;
    m_sinceTurn.start();
    (std::exchange(m_wheel, 0) < 0 ? m_lecture.actions().next : m_lecture.actions().back)->trigger();
}

void PresenterInput::showControls()
{
    if (m_blank.isChecked())
        return;
    m_controls.show();
    m_controls.raise();
    m_window.unsetCursor();
    m_resting.start();
}

} // namespace queenscope
