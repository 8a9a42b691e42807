#include "app/pages/watch/watch_figures.h"

#include "app/pages/watch/watch_cards.h"
#include "core/search/trace_csv.h"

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
    camera.aim(tree, layout, room, TreeCamera::naturalZoom(layout, room));
    return pictureOfTree(cursor.search(), tree, layout, camera, room);
}

namespace {

Cursor firstOfRange(const Cursor& cursor, StepRange steps, Count most, TotalsTable& table,
                    const Progress& progress)
{
    if (steps.last < steps.first)
        throw Refusal(
            Painter::tr("the last step, %1, comes before the first, %2").arg(steps.last).arg(steps.first));
    if (steps.length() >= most)
        throw TooLarge(TooLarge::Part::Steps, Painter::tr("this range has %1 steps, and the limit is %2")
                                                  .arg(grouped(steps.length() + 1), grouped(most)));
    const QString pastTheEnd = Painter::tr("step %1 is past the end: this search has %2 steps");
    Cursor first = requireStep(reachStep(cursor, steps.first, table, progress), steps.first, pastTheEnd);
    requireStep(reachStep(first, steps.last, table, progress), steps.last, pastTheEnd);
    return first;
}

Picture withCaption(const Picture& scene, const Snapshot& snapshot, bool spoilers, Numbering numbering)
{
    const QRectF caption(28, scene.size.height() - 2, scene.size.width() - 40, 70);
    return {scene.size + QSizeF(0, 74), [=](const Painter& draw) {
                scene.paint(draw);
                draw.text({caption.topLeft(), QSizeF(caption.width(), 18)}, Qt::AlignLeft,
                          Painter::tr("Step %1").arg(grouped(snapshot.step)), type::strong,
                          draw.theme().muted);
                draw.paragraph(caption.adjusted(0, 20, 0, 0), Qt::AlignTop,
                               snapshot.step == 0 ? numbering.worded(textOf(snapshot.search.strategy).summary)
                                                  : Narrator(numbering).sentence(snapshot, spoilers),
                               type::body.sized(16), draw.theme().ink);
            }};
}

} // namespace

QByteArray encodeFilm(Film film, StepRange steps, const ExportStyle& style, const Progress& progress)
{
    const WatchView& view = film.view;
    const Numbering numbering{style.numbering.first, view.numbers, film.cursor.search().by == Axis::Column};
    const int milliseconds = std::max(50, static_cast<int>(1000 / view.pace.stepsPerSecond()));
    // Motion gives way at high speed, as in the window, and in a long film, where it would make too many
    // frames.
    constexpr int tick = 60;
    const int between =
        style.moves && !film.ofTree && steps.length() <= 200 ? std::min(6, milliseconds / 2 / tick) : 0;
    std::optional<Snapshot> before;
    GifWriter gif;
    for (Cursor cursor = firstOfRange(film.cursor, steps, mostFrames, film.table, progress);;
         cursor.forward()) {
        reportProgress(progress, cursor.step() - steps.first, steps.length());
        const bool last = cursor.step() == steps.last;
        if (view.pace.skipRejects && cursor.kind() == EventKind::Reject && !last)
            continue;
        const Snapshot snapshot =
            view.hidesSpoilers() ? withoutSpoilers(snapshotOf(cursor)) : snapshotOf(cursor);
        for (int frame = 1; before && frame <= between; ++frame) {
            const Picture moving =
                boardPicture(snapshot, boardOptionsOf(view), {&*before, frame / (between + 1.0)});
            gif.add(imageOfPicture(withCaption(moving, snapshot, !view.hidesSpoilers(), numbering), style, 1),
                    tick);
        }
        const int still = milliseconds - (std::exchange(before, snapshot) ? between * tick : 0);
        const Picture scene = film.ofTree ? treeFrame(cursor, view, numbering, film.table, progress)
                                          : boardPicture(snapshot, boardOptionsOf(view));
        const bool lingers = last || cursor.kind() == EventKind::Solution;
        gif.add(imageOfPicture(withCaption(scene, snapshot, !view.hidesSpoilers(), numbering), style, 1),
                lingers ? std::max(2000, still) : still);
        if (last)
            return gif.finish();
    }
}

QByteArray encodeTrace(const Cursor& from, TotalsTable table, StepRange steps, const Progress& progress)
{
    std::string text = std::string(csvHeader) + '\n';
    for (Cursor cursor = firstOfRange(from, steps, mostTraceSteps, table, progress);; cursor.forward()) {
        reportProgress(progress, cursor.step() - steps.first, steps.length());
        if (cursor.step() > 0)
            text += csvLine(cursor) + '\n';
        if (cursor.step() == steps.last)
            return QByteArray::fromStdString(text);
    }
}

} // namespace queenscope
