#pragma once

#include "app/gui/watch/watch_actions.h"
#include "app/gui/widgets/canvas.h"
#include "app/model/timeline_model.h"
#include "app/paint/timeline_scene.h"

#include <QEvent>
#include <QMouseEvent>
#include <QResizeEvent>
#include <QWheelEvent>

namespace queenscope {

/// The whole search over its steps. Dragging moves the cursor, the wheel zooms, and hovering shows a board.
class TimelinePanel : public Canvas {
    Q_OBJECT

public:
    /// The hover picture floats over `page`.
    TimelinePanel(const Shared& shared, WatchModel& model, Surveyor& surveyor, const WatchActions& actions,
                  QWidget* page);

    [[nodiscard]] StepAxis axis() const { return {m_steps.window(), chartBox().left(), chartBox().width()}; }
    [[nodiscard]] const Timeline& timeline() const { return m_steps.timeline(); }

protected:
    void paintScene(const Easel& easel) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] QRectF chartBox() const { return box().adjusted(5, 6, -136, 0); }
    /// The step at `x`, or that of a solution whose mark is right there.
    [[nodiscard]] Count stepNear(QPointF point) const;
    void addButtons(const WatchActions& actions);
    void hover(std::optional<Count> step);
    void paintGlimpse(const Easel& easel, const QRectF& box) const;

    Player& m_player;
    const LessonDocument& m_lesson;
    const WatchModel& m_model;
    Surveyor& m_surveyor;
    TimelineModel m_steps;
    Canvas* m_glimpseCard;
    std::optional<Count> m_hovered;
    std::optional<Snapshot> m_glimpse;
    qreal m_grabbedX = 0;
};

} // namespace queenscope
