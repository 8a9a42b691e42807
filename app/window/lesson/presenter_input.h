#pragma once

#include "app/window/lesson/lecture.h"

namespace queenscope {

/// While presenting, it watches the window's input: the mouse moves through the lesson, and the keys of a
/// remote blank the screen.
class PresenterInput : public QObject {
    Q_OBJECT

public:
    /// `controls` floats above the window, and is shown while the mouse moves. The caller places it.
    PresenterInput(QWidget& window, Workspace shared, Pages& pages, const Lecture& lecture, QWidget& controls,
                   QAction& blank, QAction& leave);
    ~PresenterInput() override
    {
        m_controls.hide();
        m_window.unsetCursor();
    }
    Q_DISABLE_COPY_MOVE(PresenterInput)

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(QKeyEvent& event);
    bool takePress(const QMouseEvent& event);
    void turnWheel(int by);
    void showControls();
    /// A control, or a square that the class is asked to choose.
    [[nodiscard]] bool wantsClickAt(QPoint point) const;

    QWidget& m_window;
    Workspace m_shared;
    Pages& m_pages;
    const Lecture& m_lecture;
    QWidget& m_controls;
    QAction& m_blank;
    QAction& m_leave;
    QTimer m_resting;
    bool m_tookPress = false;
    int m_wheel = 0;
    QElapsedTimer m_sinceTurn;
};

} // namespace queenscope
