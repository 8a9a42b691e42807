#include "app/export/exportable.h"

#include "app/export/figures.h"
#include "app/paint/local/local_board.h"
#include "app/paint/local/local_cards.h"

namespace queenscope {

std::vector<Exportable> exportablesOf(const WatchModel& model, const Player& player)
{
    const Snapshot shown = model.previewed();
    std::vector<Exportable> all{
        {Painter::tr("&Board"), "board", fixedPicture(boardPicture(shown, boardOptionsOf(model.view())))}};
    const auto& cursor = player.cursor();
    if (!cursor)
        return all;
    const TotalsTable& table = player.totals().table();
    all.push_back(
        {Painter::tr("Search &Tree"), "tree",
         [cursor = *cursor, view = model.view(), numbering = model.numbering(), table](
             const Progress& progress) { return treePicture(cursor, view, numbering, table, progress); }});
    if (cursor->kind() == EventKind::Solution)
        all.push_back({Painter::tr("&Rotations and Reflections"), "family",
                       fixedPicture(familyPicture(cursor->board()))});
    const Count last = player.totals().size().steps.value_or(Cursor::lastStep);
    const StepRange next{cursor->step(), std::min(last, saturatingSum(cursor->step(), 40))};
    all.push_back(
        {Painter::tr("Steps as an &Animation"), "steps", Film{*cursor, table, next, model.view(), false}});
    all.push_back({Painter::tr("The Tree as an A&nimation"), "tree-steps",
                   Film{*cursor, table, next, model.view(), true}});
    all.push_back({Painter::tr("Trace as &CSV"), "trace",
                   Trace{*cursor, table, last <= mostTraceSteps ? StepRange{1, last} : next}});
    return all;
}

std::vector<Exportable> exportablesOf(const GalleryModel& model, const SolutionSummary& summary)
{
    const Problem& problem = model.problem();
    std::vector<Exportable> all;
    if (const auto board = model.view().shownBoard()) {
        all.push_back({Painter::tr("&Board"), "board",
                       fixedPicture(solutionPicture(problem, model.view().shownPart(*board)))});
        all.push_back(
            {Painter::tr("&Rotations and Reflections"), "family", fixedPicture(familyPicture(*board))});
    }
    if (const auto& screen = model.screen(); !screen.empty() && model.isSampling()) {
        std::vector<Board> boards;
        std::ranges::transform(screen, std::back_inserter(boards), &GalleryModel::Entry::board);
        all.push_back({Painter::tr("This &Screen of the Gallery"), "gallery",
                       fixedPicture(samplesPicture(problem, boards))});
    } else if (!screen.empty()) {
        const auto gallery = [&](Count from, std::optional<Count> limit) {
            return [request = GalleryRequest{problem, model.view().filter, from, limit,
                                             model.list().totals().table()}](const Progress& progress) {
                return galleryPicture(request, progress);
            };
        };
        all.push_back({Painter::tr("This &Screen of the Gallery"), "gallery",
                       gallery(screen.front().position, screen.size())});
        all.push_back({Painter::tr("The &Whole Gallery"), "whole-gallery", gallery(1, std::nullopt)});
    }
    if (model.view().heatMap && summary.heatMap())
        all.push_back(
            {Painter::tr("&Heat Map"), "heat-map", fixedPicture(heatPicture(*summary.heatMap(), problem))});
    return all;
}

std::vector<Exportable> exportablesOf(const LocalModel& model)
{
    if (model.run() == nullptr)
        return {};
    // Each makes the run anew, since the window goes on moving through its own.
    const auto picture = [&](QSizeF size, auto paint) -> PictureMaker {
        return [=, task = model.run()->task(), moves = model.movesMade()](const Progress& progress) {
            const auto run = std::make_shared<LocalRun>(task, progress);
            run->goTo(moves);
            return Picture{size, [=](const Painter& draw) { paint(draw, QRectF({}, size), *run); }};
        };
    };
    return {{Painter::tr("&Board"), "board",
             picture({560, 560},
                     [view = model.view()](const Painter& draw, const QRectF& box, const LocalRun& run) {
                         LocalBoard(box, run.size(), view).paint(draw, run);
                     })},
            {Painter::tr("Chart of the &Cost"), "cost",
             picture({640, 360}, [](const Painter& draw, const QRectF& box, const LocalRun& run) {
                 paintCostCard(draw, box, &run);
             })}};
}

} // namespace queenscope
