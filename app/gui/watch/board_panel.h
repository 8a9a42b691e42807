#pragma once

#include "app/gui/page.h"
#include "app/gui/widgets/board_editor.h"
#include "app/gui/widgets/tween.h"
#include "app/model/watch_model.h"
#include "app/paint/board_scene.h"

namespace queenscope {

/// The Watch page's board: the present step, a preview of one of its images, the problem being edited, or a
/// question for the class.
class BoardPanel : public BoardEditor {
    Q_OBJECT

public:
    BoardPanel(const Shared& shared, WatchModel& model);

    [[nodiscard]] Grid grid() const override;

protected:
    void paintScene(const Easel& easel) override;
    void apply(Tool tool, Square square) override;

private:
    void follow(bool byOneStep);

    const Player& m_player;
    WatchModel& m_model;
    /// Only to tell which queen has come or gone.
    std::vector<Square> m_queensBefore;
    QueenMotion m_motion;
    Tween m_stepping;
    Transform m_turnedFrom = Transform::Identity;
    Transform m_turnedBy = Transform::Identity;
    Tween m_turning;
};

/// How long a single step is animated for. Nothing moves at speeds where that would only flicker.
int stepAnimationMilliseconds(const Player& player);

} // namespace queenscope
