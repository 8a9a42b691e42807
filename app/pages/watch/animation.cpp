#include "app/pages/watch/animation.h"

#include "app/base/wording/faults.h"
#include "app/base/wording/narrator.h"
#include "app/base/wording/words.h"
#include "app/pages/watch/watch_cards.h"
#include "app/pages/watch/watch_figures.h"
#include "app/paint/board/board_pictures.h"
#include "app/paint/files/gif_writer.h"
#include "core/search/trace_csv.h"
#include "core/seek/seeker.h"

namespace queenscope {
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
                               snapshot.step == 0 ? textOf(snapshot.search.strategy).summary
                                                  : Narrator(numbering).sentence(snapshot, spoilers),
                               type::body.sized(16), draw.theme().ink);
            }};
}

} // namespace

QByteArray encodeFilm(Film film, StepRange steps, const ExportStyle& style, const Progress& progress)
{
    const WatchView& view = film.view;
    const Numbering numbering{style.numbering.first, view.numbers};
    const int milliseconds = std::max(50, static_cast<int>(1000 / view.pace.stepsPerSecond()));
    GifWriter gif;
    for (Cursor cursor = firstOfRange(film.cursor, steps, mostFrames, film.table, progress);;
         cursor.forward()) {
        reportProgress(progress, cursor.step() - steps.first, steps.length());
        const bool last = cursor.step() == steps.last;
        if (view.pace.skipRejects && cursor.kind() == EventKind::Reject && !last)
            continue;
        const Snapshot snapshot =
            view.hidesSpoilers() ? withoutSpoilers(snapshotOf(cursor)) : snapshotOf(cursor);
        const Picture scene = film.ofTree ? treeFrame(cursor, view, numbering, film.table, progress)
                                          : boardPicture(snapshot, boardOptionsOf(view));
        const bool lingers = last || cursor.kind() == EventKind::Solution;
        gif.add(imageOfPicture(withCaption(scene, snapshot, !view.hidesSpoilers(), numbering), style, 1),
                lingers ? std::max(2000, milliseconds) : milliseconds);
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
