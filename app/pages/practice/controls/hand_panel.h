#pragma once

#include "app/pages/practice/hand_page.h"
#include "app/paint/board/board_scene.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/screens/screen.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace queenscope {

/// The board on which queens are placed, moved and removed by hand.
class HandPanel : public BoardEditor {
    Q_OBJECT

public:
    HandPanel(const Shared& shared, HandPage& page);

    [[nodiscard]] Grid grid() const override
    {
        return boardGrid(box(), snapshotByHand(m_hand.problem(), {}));
    }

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

    const HandPage& m_page;
    HandBoard& m_hand;
    std::optional<Drag> m_drag;
};

} // namespace queenscope
