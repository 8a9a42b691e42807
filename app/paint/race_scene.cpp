#include "app/paint/race_scene.h"

#include "app/paint/board_scene.h"
#include "app/paint/table_scene.h"

namespace queenscope {
namespace {

void paintRacer(const Easel& easel, const QRectF& box, const RacerCard& racer)
{
    const Theme& theme = easel.theme();
    easel.card(box, {});
    const QRectF head(box.left() + space::padding, box.top() + 7, box.width() - 2 * space::padding, 24);
    easel.text(head, Qt::AlignLeft, racer.title, type::strong.sized(15), theme.ink);
    const QString& standing = racer.standing;
    if (racer.place)
        easel.badge({head.right() - 20, head.center().y()}, standing,
                    racer.place == 1 ? theme.success : theme.muted);

    // The same room for every strategy, so that the boards are of one size.
    Snapshot snapshot = racer.snapshot;
    if (!std::holds_alternative<ConflictFacts>(snapshot.facts) &&
        !std::holds_alternative<RingFacts>(snapshot.facts))
        snapshot.facts = CollisionFacts();
    const Grid grid = boardGrid(box.adjusted(0, 26, 0, -48), snapshot);
    paintBoard(easel, grid, snapshot, {false, false, true, false, {}});

    const QRectF foot(head.left(), box.bottom() - 52, head.width(), 26);
    const QString& distance = racer.distance;
    easel.text(foot, Qt::AlignHCenter, distance,
               Easel::fitting(distance, type::figure.sized(21), foot.width()),
               racer.place == 1 ? theme.success : theme.ink);

    easel.text(foot.translated(0, 21), Qt::AlignHCenter,
               racer.place || standing.isEmpty() ? racer.unit : racer.unit + " · " + standing,
               type::body.sized(12), theme.muted);
}

} // namespace

void paintRacers(const Easel& easel, const QRectF& box, std::span<const RacerCard> racers)
{
    if (racers.empty())
        return easel.label(box.center(), Easel::tr("No race can start while given queens attack each other."),
                           type::sentence, easel.theme().danger);
    QRectF place(
        box.topLeft(),
        QSizeF((box.width() + space::gap) / static_cast<qreal>(racers.size()) - space::gap, box.height()));
    for (const RacerCard& racer : racers) {
        paintRacer(easel, place, racer);
        place.translate(place.width() + space::gap, 0);
    }
}

void paintRaceTotals(const Easel& easel, const QRectF& box, std::span<const QStringList> rows,
                     bool allCounted)
{
    easel.card(box, Easel::tr("Totals"));
    if (!allCounted)
        easel.text({box.left(), box.top() + 4, box.width() - space::padding, 26}, Qt::AlignRight,
                   Easel::tr("A dash is too large to count in ten seconds. Size has estimates."),
                   type::caption, easel.theme().muted);
    paintTable(easel, cardBody(box).adjusted(0, -4, 0, 0), rows);
}

} // namespace queenscope
