#pragma once

#include "app/pages/solutions/controls/solutions_actions.h"
#include "app/pages/solutions/solution_cards.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/cards/tween.h"
#include "app/widgets/screens/screen.h"

namespace queenscope {

/// The chosen solution, large, with its text form and its symmetry. A click on it gives a queen or blocks a
/// square.
class SolutionPanel : public BoardEditor {
    Q_OBJECT

public:
    SolutionPanel(const Shared& shared, const SolutionsPage& page, const SolutionsActions& actions);

    [[nodiscard]] Grid grid() const override { return solutionGridOn(box(), m_model.problem().size()); }

protected:
    void paintScene(const Painter& draw) override;

private:
    void addButtons(const Shared& shared, const SolutionsActions& actions);

    const Display& m_display;
    const GalleryModel& m_model;
    Board m_turnedFrom;
    Transform m_turnedBy = Transform::Identity;
    Tween m_turning;
};

} // namespace queenscope
