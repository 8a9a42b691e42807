#pragma once

#include "app/gui/widgets/cards/board_editor.h"
#include "app/gui/widgets/cards/tween.h"
#include "app/gui/widgets/page.h"
#include "app/model/local/local_model.h"
#include "app/paint/local/local_board.h"

namespace queenscope {

/// The board of a local search, which can be zoomed and dragged, or have its queens or its problem changed.
class LocalBoardPanel : public BoardEditor {
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Watching, Arranging, Editing };

    LocalBoardPanel(const Shared& shared, LocalModel& model);

    [[nodiscard]] Mode mode() const { return m_mode; }
    void setMode(Mode mode);
    /// What is at `fixed` stays there.
    void zoomBy(double factor, std::optional<QPointF> fixed = {});
    [[nodiscard]] Grid grid() const override { return picture().grid(); }

signals:
    void modeChanged();
    /// The queen of its row is to start there.
    void squareChosen(queenscope::Square square);

protected:
    void paintScene(const Painter& draw) override;
    void apply(SquareEdit tool, Square square) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] LocalBoard picture() const { return {box(), m_model.size(), m_model.view()}; }

    LocalModel& m_model;
    Mode m_mode = Mode::Watching;
    int m_movesShown = 0;
    QPointF m_draggedTo;
    Tween m_sliding;
};

} // namespace queenscope
