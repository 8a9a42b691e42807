#pragma once

#include "app/pages/local/local_board.h"
#include "app/pages/local/local_page.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/cards/tween.h"
#include "app/widgets/screens/screen.h"

namespace queenscope {

/// The board of a local search, which can be zoomed and dragged, or have its queens or its problem changed.
class LocalBoardPanel : public BoardEditor {
    Q_OBJECT

public:
    LocalBoardPanel(const Shared& shared, LocalPage& page);

    /// What is at `fixed` stays there.
    void zoomBy(double factor, std::optional<QPointF> fixed = {});
    [[nodiscard]] Grid grid() const override { return picture().grid(); }

protected:
    void paintScene(const Painter& draw) override;
    void apply(SquareEdit tool, Square square) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] LocalBoard picture() const { return {box(), m_model.size(), m_model.view()}; }

    LocalPage& m_page;
    LocalModel& m_model;
    int m_movesShown = 0;
    QPointF m_draggedTo;
    Tween m_sliding;
};

} // namespace queenscope
