#include "app/export/figures.h"

#include "app/model/wording/solution_words.h"
#include "app/model/wording/words.h"
#include "app/paint/family_scene.h"
#include "app/paint/gallery_scene.h"
#include "app/paint/heat_scene.h"
#include "app/paint/strategy_marks.h"
#include "app/paint/tree_scene.h"
#include "core/notation/number.h"
#include "core/seek/reach.h"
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
        throw TooLarge(TooLarge::Part::Tree, "this tree has " + grouped(seen.places) + " queens and " +
                                                 grouped(seen.rejects) +
                                                 " rejected squares, too many to draw in this style");
    while (true) {
        reportProgress(progress, 0, 0);
        Allowance allowance(10 * Seeker::sliceEffort());
        Tree tree =
            outlineTree(cursor, {view.treeStyle != TreeStyle::Path, view.openedNodes, !view.hidesSpoilers()},
                        table, allowance);
        if (!allowance.isUsedUp())
            return tree;
    }
}

QSizeF treeRoom(const Tree& tree)
{
    return {640, std::clamp(tree.height * 40.0, 200.0, 480.0)};
}

Picture pictureOfTree(const Search& search, const Tree& tree, const TreeLayout& layout, TreeCamera camera,
                      QSizeF room)
{
    const QRectF box(QPointF(figureMargin, figureMargin), room + QSizeF(treeGutter, 0));
    return {box.size() + QSizeF(2 * figureMargin, 2 * figureMargin + 20), [=](const Easel& easel) {
                paintTree(easel, box, tree, layout, search.problem, camera);
                if (layout.kind != TreeLayout::Kind::Boards)
                    paintTreeLegend(easel, {box.left(), box.bottom() + 8, box.width(), 16}, search.strategy);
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
    return {size, [=](const Easel& easel) {
                paintBoard(easel, boardGrid({{}, size}, snapshot), snapshot, options);
            }};
}

Picture solutionPicture(const Problem& problem, const Board& board)
{
    return {boardFigure, [=](const Easel& easel) {
                const Grid grid = boardGrid({{}, boardFigure}, snapshotByHand(problem, {}));
                paintLabels(easel, grid);
                paintThumbnail(easel, grid, board, easel.theme().ink, &problem);
            }};
}

Picture familyPicture(const Board& board)
{
    const QRectF box(0, 0, 760, 420);
    return {box.size(), [=](const Easel& easel) { FamilyScene{board, {}, {}}.paint(easel, inset(box, 8)); }};
}

Picture heatPicture(const HeatMap& map, const Problem& problem)
{
    return {boardFigure + QSizeF(80, 0), [=](const Easel& easel) {
                const Grid grid = boardGrid({{}, boardFigure}, snapshotByHand(problem, {}));
                paintLabels(easel, grid);
                paintHeatMap(easel, grid, map, problem);
                paintHeatLegend(easel, {grid.box.right() + 6, grid.box.top(), 74, grid.box.height()}, map);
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
                       "this gallery has " + std::string(counted || wanted < boards ? "" : "over ") +
                           grouped(std::min(wanted, boards)) + " boards, and the limit is " +
                           grouped(mostGalleryBoards));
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
            {board, numbered ? '#' + Words::number(place) : Words::ordinal(place),
             special || request.filter.unique ? SolutionWords::familyTag(board, group) : QString(), special});
    }
    if (thumbnails.empty())
        throw InputError(request.from == 1
                             ? "there is no solution to draw"
                             : "the list of solutions ends before number " + std::to_string(request.from));

    const auto count = static_cast<int>(thumbnails.size());
    const int columns = std::min(count, std::max(4, qCeil(std::sqrt(count * 1.2))));
    const int rows = (count + columns - 1) / columns;
    const qreal side = std::clamp(request.problem.size() * 14.0, 140.0, 260.0);
    const QRectF box(figureMargin, figureMargin, columns * side, rows * (side + thumbnailCaption));
    return {box.size() + QSizeF(2, 2) * figureMargin, [=, problem = request.problem](const Easel& easel) {
                paintGallery(easel, GalleryLayout(box, columns), thumbnails, problem);
            }};
}

Picture treePicture(const Cursor& cursor, const WatchView& view, TotalsTable table, const Progress& progress)
{
    const Tree tree = wholeOutline(cursor, view, table, progress);
    const TreeLayout layout(tree, layoutKindOf(view.treeStyle), treeRoom(tree), cursor.path().size());
    // 200 inches, which is as wide as a PDF page can be.
    if (constexpr qreal widest = 19'000; layout.size.width() > widest)
        throw TooLarge(TooLarge::Part::Tree, "this tree would be " +
                                                 grouped(static_cast<Count>(layout.size.width())) +
                                                 " pixels wide, and the limit is 19,000");
    const QSizeF room = (layout.size + QSizeF(4, 4)).expandedTo({420, 0});
    TreeCamera camera;
    camera.keepInBounds(layout, room);
    return pictureOfTree(cursor.search(), tree, layout, camera, room);
}

Picture treeFrame(const Cursor& cursor, const WatchView& view, TotalsTable& table, const Progress& progress)
{
    const Tree tree = wholeOutline(cursor, view, table, progress);
    const QSizeF room = treeRoom(tree);
    const TreeLayout layout(tree, layoutKindOf(view.treeStyle), room, cursor.path().size());
    TreeCamera camera;
    camera.setZoom(TreeCamera::naturalZoom(layout, room), layout, room);
    camera.follow(tree, layout, room);
    camera.keepInBounds(layout, room);
    return pictureOfTree(cursor.search(), tree, layout, camera, room);
}

} // namespace queenscope
