#include "app/pages/solutions/controls/heat_panel.h"

#include "app/pages/solutions/controls/gallery_panel.h"

namespace queenscope {

HeatPanel::HeatPanel(const Shared& shared, const GalleryModel& model, const SolutionSummary& summary,
                     const SolutionsActions& actions)
    : BoardEditor(shared.styling, shared.history), m_model(model), m_summary(summary)
{

    setFocusPolicy(Qt::TabFocus);
    setEditable(true);

    setReading([this] {
        SceneReading reading =
            SceneReading::board(grid(), m_model.problem(), m_model.problem().givens(), numbering());
        if (m_summary.heatMap())
            reading.nameOf = [this](int part) {
                return heatOf(m_summary.heatMap().value(), squareOfPart(part, grid().size), numbering());
            };
        return reading;
    });
    announceChanges();
    addCountingButtons(*this, styling(), actions, {});
}

void HeatPanel::paintScene(const Painter& draw)
{
    BoardEditor::paintScene(draw);
    const auto& map = m_summary.heatMap();
    QString foot = styling().isPresenting()
                       ? QString()
                       : tr("Click a square to give a queen, which frames it, or right-click to block it.");
    if (!map)
        foot = whyNoHeatMap(m_model, numbering());
    else if (const auto square = pointedSquare())
        foot = heatOf(*map, *square, numbering());
    const QRectF head = headOf(box());
    draw.paragraph({head.left(), box().bottom() - 34, head.width() - (box().right() - controlsLeft()), 31},
                   Qt::AlignLeft | Qt::AlignVCenter, foot, type::body, draw.theme().muted);
}

} // namespace queenscope
