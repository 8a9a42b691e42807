#pragma once

#include "app/pages/watch/controls/watch_actions.h"
#include "app/paint/timeline_scene.h"

#include <QResizeEvent>

namespace queenscope {

/// The whole search over its steps. Dragging moves the cursor, the wheel zooms, and hovering shows a board.
class TimelinePanel : public Canvas {
    Q_OBJECT

public:
    /// The hover picture floats over `screen`.
    TimelinePanel(const Styling& styling, WatchPage& page, const WatchActions& actions, QWidget* screen);

    [[nodiscard]] StepAxis axis() const { return {m_steps.window(), chartBox().left(), chartBox().width()}; }
    [[nodiscard]] const Timeline& timeline() const { return m_steps.timeline(); }

protected:
    void paintScene(const Painter& draw) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { m_steps.setHeld(false); }
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* /*event*/) override { m_steps.hover(std::nullopt); }

private:
    [[nodiscard]] QRectF chartBox() const
    {
        return box().adjusted(5, 6, styling().isPresenting() ? -20 : -136, 0);
    }
    /// The step at `point`, or that of a solution whose mark is right there.
    [[nodiscard]] Count stepNear(QPointF point) const;
    void addButtons(const WatchActions& actions);
    void placeGlimpse();
    void paintGlimpse(const Painter& draw, const QRectF& box) const;

    const WatchPage& m_page;
    WatchModel& m_model;
    TimelineModel& m_steps;
    Canvas* m_glimpseCard;
    qreal m_grabbedX = 0;
};

} // namespace queenscope
