#include "app/pages/solutions/solution_cards.h"

#include "app/pages/solutions/gallery_scene.h"
#include "app/pages/solutions/solution_words.h"
#include "app/paint/board/family_scene.h"

namespace queenscope {

void paintGalleryCard(const Painter& draw, const QRectF& box, const GalleryModel& model,
                      const SolutionSummary& summary, const Display& display)
{
    const Theme& theme = draw.theme();
    draw.card(box, {});
    const QRectF head = headOf(box);
    const QString heading = SolutionWords::heading(model, summary);
    if (isNarrow(box))
        draw.paragraph(head.adjusted(0, -3, 0, 4), Qt::AlignVCenter, heading, type::heading, theme.ink);
    else
        draw.fitted(head, Qt::AlignLeft, heading, type::strong.sized(15), theme.ink);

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
    paintGallery(draw,
                 display.isPicture()
                     ? GalleryLayout::holding(box.adjusted(8, 36, -8, -6),
                                              static_cast<int>(thumbnails.size()), model.view().columns)
                     : GalleryLayout(galleryBoxOn(box), model.view().columns),
                 thumbnails, model.problem());
    if (thumbnails.empty())
        draw.paragraph(inset(galleryBoxOn(box), 70), Qt::AlignCenter,
                       SolutionWords::whyEmpty(model, draw.numbering()), type::sentence, theme.muted);
}

QString heatOf(const HeatMap& map, Square square, Numbering numbering)
{
    return Painter::tr("%1: %2").arg(Words::capitalised(numbering.square(square)),
                                     Words::solutions(map.at(square)));
}

QString whyNoHeatMap(const GalleryModel& model, Numbering numbering)
{
    if (!model.problem().isSound())
        return SolutionWords::whyEmpty(model, numbering);
    const CountStatus status = model.all().status();
    if (!status.isOffered())
        return Painter::tr("Going through every solution…");
    return status.secondsLeft
               ? Painter::tr("The heat map needs every solution, and counting them would take about %1.")
                     .arg(roughDuration(*status.secondsLeft))
               : Painter::tr("The heat map needs every solution, and their count was stopped.");
}

void paintHeatCard(const Painter& draw, const QRectF& box, const GalleryModel& model,
                   const SolutionSummary& summary)
{
    const SolutionIndex& all = model.all();
    const auto& map = summary.heatMap();
    const Grid grid = heatGridOn(box, model.problem().size());
    draw.card(box, {});
    const QRectF head = headOf(box);
    const QString heading = map && all.found() > 1
                                ? Painter::tr("In how many of the %1 solutions each square holds a queen")
                                      .arg(grouped(all.found()))
                                : Painter::tr("Heat map");
    draw.fitted(head, Qt::AlignLeft, heading, type::strong.sized(15), draw.theme().ink);
    paintLabels(draw, grid);
    if (map) {
        paintHeatMap(draw, grid, *map, model.problem());
        return paintHeatLegend(draw, grid, *map);
    }
    paintThumbnail(draw, grid, {grid.size, model.problem().givens()}, draw.theme().ink, &model.problem());
    if (all.isComplete() || all.status().isCounting())
        draw.progress({head.left(), head.bottom() - 1, head.width(), 3},
                      all.isComplete() ? (1 + summary.heatProgress()) / 2 : all.status().fraction / 2);
}

Grid solutionGridOn(const QRectF& card, int size)
{
    if (isNarrow(card))
        return Grid::within(
            {card.left() + 30, card.top() + space::titleHeight + 20, card.width() - 46, card.width() - 46},
            size);
    return Grid::within(
        card.adjusted(30, space::titleHeight + 18, -solutionSideWidth - 2 * space::padding, -24), size);
}

void paintSolutionWords(const Painter& draw, const QRectF& box, const GalleryModel& model,
                        const Display& display)
{
    draw.card(box, SolutionWords::title(model));
    const auto board = model.view().shownBoard();
    if (!board)
        return;
    const int buttons = display.isDesk() ? 4 * (space::controlHeight + 5) : 0;
    const QRectF side = isNarrow(box)
                            ? box.adjusted(space::padding, box.width() + 10, -space::padding, -4)
                            : QRectF(box.right() - space::padding - solutionSideWidth, space::titleHeight + 2,
                                     solutionSideWidth, box.height() - space::titleHeight - buttons - 16);
    const QString columns = draw.numbering().board(*board);
    const qreal used = draw.paragraph(
        side.adjusted(0, 0, 0, -76), Qt::AlignTop, columns,
        Painter::fitting(columns, type::codeStrong.sized(18 * display.textScale), solutionSideWidth - 2, 14),
        draw.theme().ink);
    draw.paragraph(side.adjusted(0, used + 9, 0, 0), Qt::AlignTop, SolutionWords::symmetry(model),
                   type::body.sized(type::body.size * display.textScale), draw.theme().ink);
}

void paintChosenBoard(const Painter& draw, const Grid& grid, const GalleryModel& model,
                      const Display& display, std::optional<Square> pointed)
{
    const Theme& theme = draw.theme();
    const Problem& problem = model.problem();
    const auto board = model.view().shownBoard();
    if (!board) {
        Snapshot bare;
        bare.search.problem = problem;
        paintBoard(draw, grid, problemAlone(bare), {display.rays, display.numbers, true, false});
        return;
    }
    const Board shown = model.view().shownPart(*board);
    Snapshot still;
    still.search.problem = problem;
    still.queens = shown.queens();
    // A whole solution's rays would cover it, so only those of the queen who is pointed at are drawn.
    paintBoard(draw, grid, still,
               {false, display.numbers, false, false, false, display.rays ? pointed : std::nullopt});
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
