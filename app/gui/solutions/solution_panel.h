#pragma once

#include "app/gui/solutions/solutions_actions.h"
#include "app/gui/widgets/cards/board_editor.h"
#include "app/gui/widgets/cards/tween.h"
#include "app/gui/widgets/page.h"

namespace queenscope {

/// The chosen solution, large, with its text form and its symmetry. A click on it gives a queen or blocks a
/// square.
class SolutionPanel : public BoardEditor {
    Q_OBJECT

public:
    SolutionPanel(const Shared& shared, const GalleryModel& model, const SolutionsActions& actions);

    [[nodiscard]] Grid grid() const override;

protected:
    void paintScene(const Painter& draw) override;

private:
    void addButtons(const Shared& shared, const SolutionsActions& actions);
    void paintWords(const Painter& draw) const;

    const GalleryModel& m_model;
    Board m_turnedFrom;
    Transform m_turnedBy = Transform::Identity;
    Tween m_turning;
};

} // namespace queenscope
