#pragma once

#include "app/gui/compare/compare_actions.h"
#include "app/gui/widgets/cards/canvas.h"
#include "app/gui/widgets/page.h"
#include "app/paint/compare/compare_cards.h"

namespace queenscope {

// The three sections of the Compare page, a file each.

struct SectionContext {
    Shared shared;
    CompareModel& model;
    CompareActions& actions;
    Comparison& work;
};

QWidget* makeRaceSection(const SectionContext& context);
QWidget* makeSizeSection(const SectionContext& context);
QWidget* makeCoresSection(const SectionContext& context);

/// A chart that follows the view and the work. In a grid, it takes all of that while it is shown alone.
class Card : public Canvas {
public:
    Card(const SectionContext& context, CompareChart chart);

    [[nodiscard]] Picture picture() const
    {
        return {box().size(), [scene = m_scene, box = box()](const Painter& draw) { scene(draw, box); }};
    }

protected:
    void paintScene(const Painter& draw) override { m_scene(draw, box()); }

private:
    void refresh();
    void takePlace();

    SectionContext m_context;
    CompareChart m_chart;
    Scene m_scene;
    /// Its own row, column and spans, while it has the whole grid.
    std::optional<std::array<int, 4>> m_cell;
};

} // namespace queenscope
