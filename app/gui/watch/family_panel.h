#pragma once

#include "app/gui/page.h"
#include "app/gui/widgets/canvas.h"
#include "app/model/watch_model.h"

namespace queenscope {

/// The eight images of the solution just found. A click previews one on the board.
class FamilyPanel : public Canvas {
    Q_OBJECT

public:
    FamilyPanel(const Shared& shared, WatchModel& model, QAction* showTree);

protected:
    void paintScene(const Easel& easel) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    const Player& m_player;
    WatchModel& m_model;
};

} // namespace queenscope
