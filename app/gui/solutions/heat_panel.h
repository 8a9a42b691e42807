#pragma once

#include "app/gui/solutions/solutions_actions.h"
#include "app/gui/widgets/cards/board_editor.h"
#include "app/gui/widgets/page.h"
#include "app/model/solutions/solution_summary.h"

namespace queenscope {

/// The heat map, on which squares can be given and blocked as on the board.
class HeatPanel : public BoardEditor {
    Q_OBJECT

public:
    HeatPanel(const Shared& shared, const GalleryModel& model, const SolutionSummary& summary,
              const SolutionsActions& actions);

    [[nodiscard]] Grid grid() const override
    {
        return Grid::within(box().adjusted(34, 58, -84, -36), m_model.problem().size());
    }

protected:
    void paintScene(const Painter& draw) override;

private:
    [[nodiscard]] QString heatOf(Square square) const;
    [[nodiscard]] QString whyNoMap() const;

    const GalleryModel& m_model;
    const SolutionSummary& m_summary;
};

} // namespace queenscope
