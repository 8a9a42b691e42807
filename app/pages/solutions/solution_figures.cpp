
#include "app/pages/solutions/gallery_scene.h"
#include "app/pages/solutions/solution_cards.h"
#include "app/pages/solutions/solution_words.h"
#include "core/teach/advice.h"

namespace queenscope {
namespace {

Picture pictureOfGallery(const Problem& problem, const std::vector<Thumbnail>& thumbnails)
{
    const auto count = static_cast<int>(thumbnails.size());
    const int columns = std::min(count, std::max(4, qCeil(std::sqrt(count * 1.2))));
    const int rows = (count + columns - 1) / columns;
    const qreal side = std::clamp(problem.size() * 14.0, 140.0, 260.0);
    const QRectF box(figureMargin, figureMargin, columns * side, rows * (side + thumbnailCaption));
    return {box.size() + QSizeF(2, 2) * figureMargin, [=](const Painter& draw) {
                paintGallery(draw, GalleryLayout(box, columns), thumbnails, problem);
            }};
}

} // namespace

Picture heatPicture(const HeatMap& map, const Problem& problem)
{
    return {boardFigure + QSizeF(80, 0), [=](const Painter& draw) {
                const Grid grid = boardGrid({{}, boardFigure}, snapshotByHand(problem, {}));
                paintLabels(draw, grid);
                paintHeatMap(draw, grid, map, problem);
                paintHeatLegend(draw, grid, map);
            }};
}

Picture galleryPicture(const GalleryRequest& request, const Progress& progress)
{
    const Cursor start = browsingCursor(request.problem, request.filter);
    TotalsTable index = request.index;
    const Count wanted = request.limit.value_or(tooMany);
    if (wanted > mostGalleryBoards &&
        reach(start, Goal::solution(saturatingSum(request.from, mostGalleryBoards)), index, progress)) {
        Seeker counter(start, Goal::end(), index);
        const bool counted = counter.advance(10 * Seeker::sliceEffort()) == SeekStatus::Arrived;
        const Count boards =
            std::max(mostGalleryBoards, counter.cursor().seen().solutions + 1 -
                                            std::min(request.from, counter.cursor().seen().solutions));
        throw TooLarge(TooLarge::Part::Gallery,
                       (counted || wanted < boards
                            ? Painter::tr("this gallery has %1 boards, and the limit is %2")
                            : Painter::tr("this gallery has over %1 boards, and the limit is %2"))
                           .arg(grouped(std::min(wanted, boards)), grouped(mostGalleryBoards)));
    }

    const TransformSet group = symmetries(request.problem);
    std::vector<Thumbnail> thumbnails;
    Cursor among = browsingCursor(request.problem, {});
    TotalsTable all;
    for (std::optional<Cursor> at = start;
         thumbnails.size() < wanted &&
         (at = reach(*at, Goal::solution(request.from + thumbnails.size()), index, progress));) {
        const Board board = at->board();
        const bool special = symmetryClass(board) != SymmetryClass::None;
        // Symmetric boards of a large size are found far beyond where all solutions could be numbered.
        const bool numbered = request.filter == Filter() || request.problem.size() <= 16;
        const auto goal =
            numbered && request.filter != Filter() ? Goal::finding(board, among.path()) : std::nullopt;
        among = goal ? reach(among, *goal, all, progress).value_or(*at) : among;
        const Count place = (goal ? among : *at).seen().solutions;
        thumbnails.push_back(
            {board, numbered ? '#' + grouped(place) : Words::ordinal(place),
             special || request.filter.unique ? SolutionWords::familyTag(board, group) : QString(), special});
    }
    if (thumbnails.empty())
        throw Refusal(request.from == 1
                          ? Painter::tr("there is no solution to draw")
                          : Painter::tr("the list of solutions ends before number %1").arg(request.from));

    return pictureOfGallery(request.problem, thumbnails);
}

Picture samplesPicture(const Problem& problem, const std::vector<Board>& boards)
{
    auto thumbnails = mapped(boards, [&](const Board& board) {
        return Thumbnail{board, {}, SolutionWords::noNumber()};
    });
    return pictureOfGallery(problem, thumbnails);
}

} // namespace queenscope
