#include "app/pages/local/controls/local_board_panel.h"

#include "app/pages/local/local_cards.h"
#include "app/paint/board/board_scene.h"

namespace queenscope {

LocalBoardPanel::LocalBoardPanel(const Shared& shared, LocalPage& page)
    : BoardEditor(shared.styling, shared.history), m_page(page), m_model(page.model),
      m_sliding(shared.styling, this, QEasingCurve::OutCubic)
{
    setReading([this] {
        const auto board = m_page.board();
        return board ? SceneReading::board(grid(), m_page.problem(), board->queens(), numbering())
                     : SceneReading();
    });
    connect(&page, &Page::changed, this, [this] {
        if (const int moves = m_model.movesMade() - std::exchange(m_movesShown, m_model.movesMade());
            moves != 0)
            m_sliding.run(moves == 1 && (!m_model.isRunning() || m_model.pace().stepsPerSecond() <= 4) ? 220
                                                                                                       : 0);
        const bool editable = m_page.mode() != LocalPage::Mode::Watching;
        if (editable && !isEditable())
            setFocus();
        setEditable(editable);
    });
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
    if (m_page.mode() == LocalPage::Mode::Editing) {
        draw.card(box(), {});
        paintBoard(draw, grid(), m_model.problemSnapshot(), {});
    } else {
        paintLocalBoardCard(draw, box(), m_model, m_sliding.progress());
    }
    paintPointers(draw);
    if (isEditable())
        draw.rounded(inset(box(), 1.5), space::radius, Qt::transparent,
                     QPen(draw.theme().accent, 3, Qt::DashLine));
}

void LocalBoardPanel::apply(SquareEdit tool, Square square)
{
    if (m_page.mode() == LocalPage::Mode::Editing)
        return BoardEditor::apply(tool, square);
    if (m_model.run() == nullptr || !m_model.run()->costOf(square))
        return;
    std::vector<int> columns = columnsByRow(m_page.board().value());
    columns[square.row - 1] = square.column;
    m_page.receive(Board::fromColumns(columns));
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
