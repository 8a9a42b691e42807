#include "app/export/slides/stage.h"
#include "app/model/solutions/solution_words.h"
#include "app/model/wording/words.h"
#include "app/paint/solutions/gallery_scene.h"
#include "app/paint/solutions/heat_scene.h"
#include "app/paint/solutions/solution_cards.h"

namespace queenscope {
namespace {

class SolutionsAct : public Stage::Act {
public:
    explicit SolutionsAct(const Stage::Context& context)
        : m_slide(context.prepared.slide), m_numbering(context.watch.numbering()),
          m_model(context.scheduler, context.player, context.solutions), m_summary(context.scheduler, m_model)
    {
        const auto& view = std::get<SolutionsView>(m_slide.view);
        const auto [left, right] = divide({{}, Frame::room}, Qt::Horizontal, view.galleryShare);
        m_gallery = left;
        std::tie(m_board, m_images) = divide(right, Qt::Horizontal, 0.55);
        m_model.setRows(GalleryLayout(galleryBoxOn(left), view.columns).rows());
        m_model.restore(view);
        m_model.setActive(true);
    }

    [[nodiscard]] Frame frame() const override
    {
        const auto gallery = [this](const Painter& draw, const QRectF& box) {
            m_summary.heatMap() ? paintHeatCard(draw, box) : paintGalleryCard(draw, box, m_model, m_summary);
        };
        const auto chosen = [this](const Painter& draw, const QRectF& box) {
            draw.card(box, SolutionWords::title(m_model));
            paintChosenBoard(draw, Grid::within(box.adjusted(28, 50, -10, -10), m_model.problem().size()),
                             m_model, {m_slide.rays, m_slide.numbers});
        };
        const auto images = [this](const Painter& draw, const QRectF& box) {
            paintImagesCard(draw, box, m_model);
        };
        const auto board = m_model.view().shownBoard();
        return {{{SolutionWords::heading(m_model, m_summary), m_gallery, gallery},
                 {SolutionWords::title(m_model), m_board, chosen},
                 {Painter::tr("Its rotations and reflections"), m_images, images}},
                board ? m_numbering.board(*board) + ". " + SolutionWords::symmetry(m_model).simplified()
                      : SolutionWords::whyEmpty(m_model, m_numbering)};
    }

private:
    void paintHeatCard(const Painter& draw, const QRectF& box) const
    {
        draw.card(box, Painter::tr("Solutions with a queen on each square"));
        const Grid grid = Grid::within(box.adjusted(34, 52, -84, -12), m_model.problem().size());
        paintLabels(draw, grid);
        paintHeatMap(draw, grid, *m_summary.heatMap(), m_model.problem());
        paintHeatLegend(draw, grid, *m_summary.heatMap());
    }

    const Slide& m_slide;
    Numbering m_numbering;
    GalleryModel m_model;
    SolutionSummary m_summary;
    QRectF m_gallery;
    QRectF m_board;
    QRectF m_images;
};

} // namespace

std::unique_ptr<Stage::Act> makeSolutionsAct(const Stage::Context& context)
{
    return std::make_unique<SolutionsAct>(context);
}

} // namespace queenscope
