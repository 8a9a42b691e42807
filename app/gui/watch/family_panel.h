#pragma once

#include "app/gui/widgets/canvas.h"
#include "app/model/watch/watch_model.h"

namespace queenscope {

/// The eight images of the solution just found. A click previews one on the board.
class FamilyPanel : public Canvas {
    Q_OBJECT

public:
    FamilyPanel(const Styling& styling, WatchModel& model, QAction* showTree);

protected:
    void paintScene(const Painter& draw) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    WatchModel& m_model;
};

} // namespace queenscope
