#include "app/pages/compare/race_scene.h"

#include "app/paint/board/board_scene.h"
#include "app/paint/board/strategy_marks.h"
#include "app/paint/chart.h"
#include "app/paint/listing_scene.h"

namespace queenscope {
namespace {

void paintRacer(const Painter& draw, const QRectF& box, const RacerCard& racer)
{
    const Theme& theme = draw.theme();
    draw.card(box, {});
    const QRectF head(box.left() + space::padding, box.top() + 7, box.width() - 2 * space::padding, 24);
    paintSwatch(draw, {head.left(), head.center().y()}, styleOf(racer.snapshot.search.strategy));
    const QRectF title = head.adjusted(36, 0, racer.place ? -42 : 0, 0);
    draw.fitted(title, Qt::AlignLeft, racer.title, type::strong.sized(15), theme.ink, 11);
    const QString& standing = racer.standing;
    if (racer.place)
        draw.badge({head.right() - 20, head.center().y()}, standing,
                   racer.place == 1 ? theme.success : theme.muted);

    // The same room for every strategy, so that the boards are of one size.
    Snapshot snapshot = racer.snapshot;
    if (!strategyMargins(snapshot).isNull())
        snapshot.facts = CollisionFacts();
    const Grid grid = boardGrid(box.adjusted(0, 26, 0, -48), snapshot);
    paintBoard(draw, grid, snapshot, {racer.rays, racer.numbers, true, false});

    const QRectF foot(head.left(), box.bottom() - 52, head.width(), 26);
    const QString& distance = racer.distance;
    draw.fitted(foot, Qt::AlignHCenter, distance, type::figure.sized(21),
                racer.place == 1 ? theme.success : theme.ink);

    draw.text(foot.translated(0, 21), Qt::AlignHCenter,
              racer.place || standing.isEmpty() ? racer.unit : racer.unit + " · " + standing,
              type::body.sized(12), theme.muted);
}

} // namespace

void paintRacers(const Painter& draw, const QRectF& box, std::span<const RacerCard> racers)
{
    if (racers.empty()) {
        draw.card(box, {});
        return draw.label(box.center(),
                          Painter::tr("No race can start while given queens attack each other."),
                          type::sentence, draw.theme().danger);
    }
    QRectF place(
        box.topLeft(),
        QSizeF((box.width() + space::gap) / static_cast<qreal>(racers.size()) - space::gap, box.height()));
    for (const RacerCard& racer : racers) {
        paintRacer(draw, place, racer);
        place.translate(place.width() + space::gap, 0);
    }
}

void paintRaceTotals(const Painter& draw, const QRectF& box, std::span<const QStringList> rows,
                     bool allCounted)
{
    draw.card(box, Painter::tr("Totals"));
    if (!allCounted)
        draw.text({box.left(), box.top() + 4, box.width() - space::padding, 26}, Qt::AlignRight,
                  Painter::tr("Size has estimates of what is too many to count in seconds."), type::caption,
                  draw.theme().muted);
    paintTable(draw, cardBody(box).adjusted(0, -4, 0, 0), rows);
}

} // namespace queenscope
