#include "app/pages/compare/compare_words.h"
#include "app/paint/board/board_scene.h"
#include "app/paint/board/strategy_marks.h"
#include "app/paint/chart.h"
#include "app/paint/listing_scene.h"

namespace queenscope {

void paintRacer(const Painter& draw, const QRectF& box, const Comparison& all, std::size_t index)
{
    const Theme& theme = draw.theme();
    draw.card(box, {});
    if (index >= all.racers.size())
        return draw.label(box.center(),
                          Painter::tr("No race can start while given queens attack each other."),
                          type::sentence, theme.danger);
    const Comparison::Racer& racer = all.racers[index];
    const QString unit = CompareWords::titleOf(all.view.unit).toLower();
    const QRectF head(box.left() + space::padding, box.top() + 7, box.width() - 2 * space::padding, 24);
    paintSwatch(draw, {head.left(), head.center().y()}, styleOf(racer.snapshot.search.strategy));
    const QRectF title = head.adjusted(36, 0, racer.place ? -42 : 0, 0);
    draw.fitted(title, Qt::AlignLeft, textOf(racer.snapshot.search.strategy).title, type::strong.sized(15),
                theme.ink, 11);
    const QString& standing = racer.standing;
    if (racer.place)
        draw.badge({head.right() - 20, head.center().y()}, standing,
                   racer.place == 1 ? theme.success : theme.muted);

    // The same room for every strategy, so that the boards are of one size.
    Snapshot snapshot = racer.snapshot;
    if (!strategyMargins(snapshot).isNull())
        snapshot.facts = CollisionFacts();
    const Grid grid = boardGrid(box.adjusted(0, 26, 0, -48), snapshot);
    paintBoard(draw, grid, snapshot, {all.display.rays, all.display.numbers, false, false});

    const QRectF foot(head.left(), box.bottom() - 52, head.width(), 26);

    draw.fitted(foot, Qt::AlignHCenter, racer.distance, type::figure.sized(21),
                racer.place == 1 ? theme.success : theme.ink);

    draw.text(foot.translated(0, 21), Qt::AlignHCenter,
              racer.place || standing.isEmpty() ? unit : unit + " · " + standing, type::body.sized(12),
              theme.muted);
}

void paintRacers(const Painter& draw, const QRectF& box, const Comparison& all)
{
    const std::size_t count = std::max<std::size_t>(all.racers.size(), 1);
    const qreal pitch = (box.width() + space::gap) / static_cast<qreal>(count);
    for (std::size_t i = 0; i < count; ++i)
        paintRacer(draw,
                   {box.left() + pitch * static_cast<qreal>(i), box.top(), pitch - space::gap, box.height()},
                   all, i);
}

void paintRaceTotals(const Painter& draw, const QRectF& box, const Comparison& all)
{
    draw.card(box, Painter::tr("Totals"));
    if (all.lacksTotals)
        draw.text({box.left(), box.top() + 4, box.width() - space::padding, 26}, Qt::AlignRight,
                  Painter::tr("Size has estimates of what is too many to count in seconds."), type::caption,
                  draw.theme().muted);
    paintTable(draw, cardBody(box).adjusted(0, -4, 0, 0), all.totals);
}

} // namespace queenscope
