#pragma once

#include "app/pages/watch/watch_model.h"
#include "app/paint/board/board_scene.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/cards/tween.h"

namespace queenscope {

/// The Watch page's board: the present step, a preview of one of its images, the problem being edited, or a
/// question for the class.
class BoardPanel : public BoardEditor {
    Q_OBJECT

public:
    BoardPanel(const Styling& styling, History& history, WatchModel& model);

    [[nodiscard]] Grid grid() const override { return boardGrid(box(), m_model.snapshot()); }

protected:
    void paintScene(const Painter& draw) override;
    void apply(SquareEdit tool, Square square) override;

private:
    void animate(bool byOneStep);

    WatchModel& m_model;
    /// Only to tell which queen has come or gone.
    std::vector<Square> m_queensBefore;
    QueenMotion m_motion;
    Tween m_stepping;
    Transform m_turnedFrom = Transform::Identity;
    Transform m_turnedBy = Transform::Identity;
    Tween m_turning;
};

} // namespace queenscope
