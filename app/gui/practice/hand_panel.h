#pragma once

#include "app/gui/widgets/cards/board_editor.h"
#include "app/gui/widgets/page.h"
#include "app/model/practice/hand_board.h"
#include "app/paint/board_scene.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace queenscope {

/// The board on which queens are placed, moved and removed by hand.
class HandPanel : public BoardEditor {
    Q_OBJECT

public:
    HandPanel(const Shared& shared, HandBoard& hand);

    [[nodiscard]] Grid grid() const override
    {
        return boardGrid(box(), snapshotByHand(m_hand.problem(), {}));
    }
    void setAids(bool shown);

protected:
    void paintScene(const Painter& draw) override;
    void apply(SquareEdit tool, Square square) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        Square from;
        QPointF at;
    };

    HandBoard& m_hand;
    std::optional<Drag> m_drag;
    bool m_aids = true;
};

} // namespace queenscope
