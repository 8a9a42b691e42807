#include "app/pages/watch/watch_figures.h"

#include "app/base/wording/words.h"
#include "app/pages/watch/watch_cards.h"
#include "app/paint/board/board_pictures.h"
#include "app/paint/tree/tree_scene.h"
#include "core/seek/seeker.h"

namespace queenscope {
namespace {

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

} // namespace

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
