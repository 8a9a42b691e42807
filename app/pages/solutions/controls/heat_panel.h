#pragma once

#include "app/pages/solutions/controls/solutions_actions.h"
#include "app/pages/solutions/solution_cards.h"
#include "app/pages/solutions/solution_summary.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/screens/screen.h"

namespace queenscope {

/// The heat map, on which squares can be given and blocked as on the board.
class HeatPanel : public BoardEditor {
    Q_OBJECT

public:
    HeatPanel(const Shared& shared, const GalleryModel& model, const SolutionSummary& summary,
              const SolutionsActions& actions);

    [[nodiscard]] Grid grid() const override { return heatGridOn(box(), m_model.problem().size()); }

protected:
    void paintScene(const Painter& draw) override;

private:
    const GalleryModel& m_model;
    const SolutionSummary& m_summary;
};

} // namespace queenscope
