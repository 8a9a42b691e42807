#include "app/export/figures.h"

#include "app/model/solutions/solution_words.h"
#include "app/model/wording/words.h"
#include "app/paint/family_scene.h"
#include "app/paint/solutions/gallery_scene.h"
#include "app/paint/solutions/heat_scene.h"
#include "app/paint/strategy_marks.h"
#include "app/paint/watch/tree_scene.h"
#include "core/seek/seeker.h"
#include "core/teach/advice.h"

#include <algorithm>
#include <cmath>

namespace queenscope {
namespace {

constexpr qreal figureMargin = 14;
constexpr QSizeF boardFigure(560, 560);

Tree wholeOutline(const Cursor& cursor, const WatchView& view, TotalsTable& table, const Progress& progress)
{
    if (const Totals& seen = cursor.seen(); !canShow(view.treeStyle, seen))
        throw TooLarge(
            TooLarge::Part::Tree,
            Painter::tr("this tree has %1 queens and %2 rejected squares, too many to draw in this style")
                .arg(grouped(seen.places), grouped(seen.rejects)));
    while (true) {
        reportProgress(progress, 0, 0);
        EffortBudget budget(10 * Seeker::sliceEffort());
        Tree tree =
            outlineTree(cursor, {view.treeStyle != TreeStyle::Path, view.openedNodes, !view.hidesSpoilers()},
                        table, budget);
        if (!budget.isUsedUp())
            return tree;
    }
}

QSizeF figureRoom(const Tree& tree)
{
    return {640, std::clamp(tree.height * 40.0, 200.0, 480.0)};
}

Picture pictureOfTree(const Search& search, const Tree& tree, const TreeLayout& layout, TreeCamera camera,
                      QSizeF room)
{
    const QRectF box(QPointF(figureMargin, figureMargin), room + QSizeF(treeGutter, 0));
    return {box.size() + QSizeF(2 * figureMargin, 2 * figureMargin + 20), [=](const Painter& draw) {
                paintTree(draw, box, tree, layout, search.problem, camera);
                if (layout.kind != TreeLayout::Kind::Boards)
                    paintTreeLegend(draw, {box.left(), box.bottom() + 8, box.width(), 16}, search.strategy);
            }};
}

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

BoardOptions boardOptionsOf(const WatchView& view)
{
    return {view.rays, view.numbers, view.shading && !view.hidesSpoilers(), !view.hidesSpoilers(), {}};
}

TreeLayout::Kind layoutKindOf(TreeStyle style)
{
    using Kind = TreeLayout::Kind;
    return std::array{Kind::Levels, Kind::Whole, Kind::Boards}.at(static_cast<std::size_t>(style));
}

Picture boardPicture(const Snapshot& snapshot, const BoardOptions& options)
{
    const QSizeF size = boardFigure.grownBy(strategyMargins(snapshot));
    return {size, [=](const Painter& draw) {
                paintBoard(draw, boardGrid({{}, size}, snapshot), snapshot, options);
            }};
}

Picture solutionPicture(const Problem& problem, const Board& board)
{
    return {boardFigure, [=](const Painter& draw) {
                const Grid grid = boardGrid({{}, boardFigure}, snapshotByHand(problem, {}));
                paintLabels(draw, grid);
                paintThumbnail(draw, grid, board, draw.theme().ink, &problem);
            }};
}

Picture familyPicture(const Board& board)
{
    const QRectF box(0, 0, 760, 420);
    return {box.size(), [=](const Painter& draw) { FamilyScene{board, {}, {}}.paint(draw, inset(box, 8)); }};
}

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
    std::vector<Thumbnail> thumbnails;
    thumbnails.reserve(boards.size());
    for (const Board& board : boards)
        thumbnails.push_back({board, {}, SolutionWords::noNumber()});
    return pictureOfGallery(problem, thumbnails);
}

Picture treePicture(const Cursor& cursor, const WatchView& view, Numbering numbering, TotalsTable table,
                    const Progress& progress)
{
    const Tree tree = wholeOutline(cursor, view, table, progress);
    const TreeLayout layout(tree, layoutKindOf(view.treeStyle), figureRoom(tree), cursor.path().size(),
                            numbering);
    // 200 inches, which is as wide as a PDF page can be.
    if (constexpr qreal widest = 19'000; layout.size.width() > widest)
        throw TooLarge(TooLarge::Part::Tree,
                       Painter::tr("this tree would be %L1 pixels wide, and the limit is 19,000")
                           .arg(qFloor(layout.size.width())));
    const QSizeF room = (layout.size + QSizeF(4, 4)).expandedTo({420, 0});
    TreeCamera camera;
    camera.keepInBounds(layout, room);
    return pictureOfTree(cursor.search(), tree, layout, camera, room);
}

Picture treeFrame(const Cursor& cursor, const WatchView& view, Numbering numbering, TotalsTable& table,
                  const Progress& progress)
{
    const Tree tree = wholeOutline(cursor, view, table, progress);
    const QSizeF room = figureRoom(tree);
    const TreeLayout layout(tree, layoutKindOf(view.treeStyle), room, cursor.path().size(), numbering);
    TreeCamera camera;
    camera.setZoom(TreeCamera::naturalZoom(layout, room), layout, room);
    camera.follow(tree, layout, room);
    camera.keepInBounds(layout, room);
    return pictureOfTree(cursor.search(), tree, layout, camera, room);
}

} // namespace queenscope
