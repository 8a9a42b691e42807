#include "app/gui/solutions/heat_panel.h"

#include "app/gui/solutions/gallery_panel.h"
#include "app/model/solutions/solution_words.h"
#include "app/model/wording/words.h"
#include "app/paint/solutions/heat_scene.h"
#include "app/paint/solutions/solution_cards.h"

namespace queenscope {

HeatPanel::HeatPanel(const Shared& shared, const GalleryModel& model, const SolutionSummary& summary,
                     const SolutionsActions& actions)
    : BoardEditor(shared.styling, shared.history), m_model(model), m_summary(summary)
{
    setNames("heat", tr("Heat map"));
    setFocusPolicy(Qt::TabFocus);
    setEditable(true);
    setOpaque();
    setReading([this] {
        SceneReading reading = SceneReading::board(grid(), m_model.problem(), m_model.problem().givens(),
                                                   this->styling().numbering());
        if (m_summary.heatMap())
            reading.nameOf = [this](int part) { return heatOf(squareOfPart(part, grid().size)); };
        return reading;
    });
    announceChanges();
    addCountingButtons(*this, styling(), actions, {});
    connect(&model, &GalleryModel::changed, this, qOverload<>(&QWidget::update));
    connect(&summary, &SolutionSummary::changed, this, [this] {
        setDescription(m_summary.heatMap() ? Words::solutions(m_model.all().found()) : whyNoMap());
        update();
    });
}

QString HeatPanel::heatOf(Square square) const
{
    return tr("%1: %2").arg(Words::capitalised(this->styling().numbering().square(square)),
                            Words::solutions(m_summary.heatMap().value().at(square)));
}

QString HeatPanel::whyNoMap() const
{
    if (!m_model.problem().isSound())
        return SolutionWords::whyEmpty(m_model, styling().numbering());
    const CountStatus status = m_model.all().status();
    if (!status.isOffered())
        return tr("Going through every solution…");
    return status.secondsLeft
               ? tr("The heat map needs every solution, and counting them would take about %1.")
                     .arg(roughDuration(*status.secondsLeft))
               : tr("The heat map needs every solution, and their count was stopped.");
}

void HeatPanel::paintScene(const Painter& draw)
{
    const Theme& theme = draw.theme();
    const SolutionIndex& all = m_model.all();
    const auto& map = m_summary.heatMap();
    draw.card(box(), {});
    const QRectF head = headOf(box());
    const QString heading =
        map && all.found() > 1
            ? tr("In how many of the %1 solutions each square holds a queen").arg(grouped(all.found()))
            : tr("Heat map");
    draw.text(head, Qt::AlignLeft, heading, Painter::fitting(heading, type::strong.sized(15), head.width()),
              theme.ink);
    paintLabels(draw, grid());
    QString foot = styling().isPresenting()
                       ? QString()
                       : tr("Click a square to give a queen, which frames it, or right-click to block it.");
    if (map) {
        paintHeatMap(draw, grid(), *map, m_model.problem());
        paintHeatLegend(draw, grid(), *map);
        if (const auto square = pointedSquare())
            foot = heatOf(*square);
    } else {
        paintThumbnail(draw, grid(), {grid().size, m_model.problem().givens()}, theme.ink,
                       &m_model.problem());
        foot = whyNoMap();
        if (all.isComplete() || all.status().isCounting())
            draw.progress({head.left(), head.bottom() - 1, head.width(), 3},
                          all.isComplete() ? (1 + m_summary.heatProgress()) / 2 : all.status().fraction / 2);
    }
    paintPointers(draw);
    draw.paragraph({head.left(), box().bottom() - 34, head.width() - (box().right() - controlsLeft()), 31},
                   Qt::AlignLeft | Qt::AlignVCenter, foot, type::body, theme.muted);
}

} // namespace queenscope
