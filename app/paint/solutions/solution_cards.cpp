#include "app/paint/solutions/solution_cards.h"

#include "app/model/solutions/solution_words.h"
#include "app/model/wording/language.h"
#include "app/model/wording/words.h"
#include "app/paint/family_scene.h"
#include "app/paint/solutions/gallery_scene.h"

namespace queenscope {

void paintGalleryCard(const Painter& draw, const QRectF& box, const GalleryModel& model,
                      const SolutionSummary& summary)
{
    const Theme& theme = draw.theme();
    draw.card(box, {});
    const QRectF head = headOf(box);
    const QString heading = SolutionWords::heading(model, summary);
    draw.text(head, Qt::AlignLeft, heading, Painter::fitting(heading, type::strong.sized(15), head.width()),
              theme.ink);

    const TransformSet group = symmetries(model.problem());
    std::vector<Thumbnail> thumbnails;
    for (const GalleryModel::Entry& entry : model.screen()) {
        const bool special =
            symmetryClass(Columns(entry.board.queens()), entry.board.size()) != SymmetryClass::None;
        Thumbnail& thumbnail = thumbnails.emplace_back(Thumbnail{
            entry.board, entry.number ? '#' + grouped(*entry.number) : Words::ordinal(entry.position),
            special || model.view().filter.unique ? SolutionWords::familyTag(entry.board, group) : QString(),
            special, entry.position == model.position()});
        if (model.isSampling()) {
            thumbnail.number.clear();
            thumbnail.tag = SolutionWords::noNumber();
        }
    }
    paintGallery(draw, {galleryBoxOn(box), model.view().columns}, thumbnails, model.problem());
    if (thumbnails.empty())
        draw.paragraph(inset(galleryBoxOn(box), 70), Qt::AlignCenter,
                       SolutionWords::whyEmpty(model, draw.numbering()), type::sentence, theme.muted);
}

void paintChosenBoard(const Painter& draw, const Grid& grid, const GalleryModel& model, BoardOptions options)
{
    const Theme& theme = draw.theme();
    const Problem& problem = model.problem();
    const auto board = model.view().shownBoard();
    if (!board) {
        Snapshot bare;
        bare.search.problem = problem;
        paintBoard(draw, grid, problemAlone(bare), {options.rays, options.numbers, true, false});
        return;
    }
    const Board shown = model.view().shownPart(*board);
    Snapshot still;
    still.search.problem = problem;
    still.queens = shown.queens();
    // A whole solution's rays would cover it, so only those of the queen who is pointed at are drawn.
    paintBoard(draw, grid, still,
               {options.rays, options.numbers, false, false, {}, options.raysOnlyOf.value_or(Square())});
    for (const Square given : problem.givens()) {
        if (!board->holds(given))
            draw.frame(grid.rectOf(given), 2, theme.accent);
    }
    if (const int rings = model.view().peeled; rings > 0 && 2 * rings < problem.size()) {
        const QRectF hole = inset(grid.box, rings * grid.cell());
        draw.fill(hole, theme.card);
        draw.frame(hole, 1.5, theme.success);
    }

    if (shown.size() > 1 && symmetries(shown).contains(Transform::Rotate180))
        paintPivot(draw, grid, Transform::Rotate180);
}

void paintImagesCard(const Painter& draw, const QRectF& box, const GalleryModel& model)
{
    draw.card(box, Painter::tr("Its rotations and reflections"));
    if (const auto& board = model.view().board)
        FamilyScene{*board, model.view().preview, SolutionWords::imageTags(model)}.paint(draw, cardBody(box));
}

} // namespace queenscope
