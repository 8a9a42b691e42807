#include "app/gui/local/local_board_panel.h"

#include "app/paint/board_scene.h"
#include "app/paint/local/local_cards.h"

namespace queenscope {

LocalBoardPanel::LocalBoardPanel(const Shared& shared, LocalModel& model)
    : BoardEditor(shared.styling, shared.history), m_model(model),
      m_sliding(shared.styling, this, QEasingCurve::OutCubic)
{
    setObjectName("local-board");
    setOpaque();
    connect(&model, &LocalModel::changed, this, [this] {
        if (const int moves = m_model.movesMade() - std::exchange(m_movesShown, m_model.movesMade());
            moves != 0)
            m_sliding.run(moves == 1 && (!m_model.isPlaying() || m_model.pace().stepsPerSecond() <= 4) ? 220
                                                                                                       : 0);
        if (m_model.view().zoom > 1 || m_model.view().largeSize ||
            (m_mode != Mode::Watching && m_model.isPlaying()))
            setMode(Mode::Watching);
        update();
    });
}

void LocalBoardPanel::setMode(Mode mode)
{
    if (mode == m_mode)
        return;
    if (mode != Mode::Watching) {
        m_model.update([](LocalView& view) { view.zoom = 1; });
        m_model.goTo(m_model.movesMade());
        setFocus();
    }
    m_mode = mode;
    setEditable(mode != Mode::Watching);
    emit modeChanged();
}

void LocalBoardPanel::zoomBy(double factor, std::optional<QPointF> fixed)
{
    const LocalBoard before = picture();
    const QPointF offset =
        (fixed.value_or(before.window().center()) - before.window().center()) / before.window().width();
    m_model.update([&](LocalView& view) {
        const QPointF pointedAt = view.centre + offset / view.zoom;
        view.zoom *= factor;
        view.fitTo(m_model.problem());
        view.centre = pointedAt - offset / view.zoom;
    });
}

void LocalBoardPanel::paintScene(const Painter& draw)
{
    if (m_mode == Mode::Editing) {
        draw.card(box(), {});
        paintBoard(draw, grid(), m_model.problemSnapshot(), {});
    } else {
        paintLocalBoardCard(draw, box(), m_model, m_sliding.progress());
    }
    paintPointers(draw);
    if (m_mode != Mode::Watching)
        draw.rounded(inset(box(), 1.5), space::radius, Qt::transparent,
                     QPen(draw.theme().accent, 3, Qt::DashLine));
}

void LocalBoardPanel::apply(SquareEdit tool, Square square)
{
    if (m_mode == Mode::Editing)
        BoardEditor::apply(tool, square);
    else if (m_model.run() != nullptr && m_model.run()->costOf(square))
        emit squareChosen(square);
}

void LocalBoardPanel::wheelEvent(QWheelEvent* event)
{
    zoomBy(std::exp2(event->angleDelta().y() / 120.0), pointOf(event));
}

void LocalBoardPanel::mousePressEvent(QMouseEvent* event)
{
    m_draggedTo = pointOf(event);
    BoardEditor::mousePressEvent(event);
}

void LocalBoardPanel::mouseMoveEvent(QMouseEvent* event)
{
    BoardEditor::mouseMoveEvent(event);
    if (event->buttons().testFlag(Qt::LeftButton) && m_model.view().zoom > 1) {
        const QPointF by = (pointOf(event) - std::exchange(m_draggedTo, pointOf(event))) / grid().box.width();
        m_model.update([by](LocalView& view) { view.centre -= by; });
    }
}

} // namespace queenscope
