#include "app/paint/size_scene.h"

#include "app/paint/chart.h"

#include <QPolygonF>

namespace queenscope {
namespace {

/// A strategy looks the same in every chart. The ladder's series are styles 0 to 4, the last for solutions.
int styleOf(Strategy strategy)
{
    return static_cast<int>(strategy) + (strategy > Strategy::Backtracking ? 1 : 0);
}

} // namespace

void paintLadder(const Easel& easel, const QRectF& box, const LadderChart& ladder)
{
    const Theme& theme = easel.theme();
    const int size = ladder.size;
    easel.card(box, Easel::tr("Boards to look at, as N grows"));
    std::array<Series, 5> series;
    double largest = 1;
    for (int n = 1; n <= std::min(ladder.length, static_cast<int>(ladder.rungs.size())); ++n) {
        const auto& [boards, shape] = ladder.rungs[n - 1];
        const std::array values{boards[0].toDouble(), boards[1].toDouble(), boards[2].toDouble(),
                                shape.roughNodes(), shape.solutions};
        for (int i = 0; i < 5; ++i) {
            series.at(i).style = i;
            series.at(i).points.push_back({static_cast<double>(n), values.at(i), i >= 3 && !shape.exact});
        }
        largest = values[0];
    }
    const qreal entryHeight = size > 19 ? 40 : 23;
    const QRectF body = cardBody(box);
    const Chart chart(body.adjusted(0, 0, 0, -5 * entryHeight - 26), {1, static_cast<double>(ladder.length)},
                      Scale::decadesTo(largest));
    easel.fill({chart.at(size, 1).x() - 6, chart.plot().top(), 12, chart.plot().height()}, theme.markerWash);
    chart.paintAxes(easel, Easel::tr("N (hollow marks are estimates)"));
    for (const Series& each : series)
        chart.paintSeries(easel, each);

    QRectF line(body.left(), body.bottom() - 5 * entryHeight, body.width(), entryHeight);
    easel.text({line.left(), line.top() - 22, line.width(), 20}, Qt::AlignLeft,
               (ladder.plain ? Easel::tr("At N = %1") : Easel::tr("At N = %1, on a plain board")).arg(size),
               type::strong, theme.ink);
    int style = 0;
    for (const auto& [name, figure] : ladder.figures) {
        paintSwatch(easel, {line.left(), line.center().y()}, style++);
        easel.text(line.adjusted(36, 0, 0, 0), Qt::AlignLeft, name, type::body, theme.ink);
        // A long number may break after any of its commas.
        easel.paragraph(line.adjusted(190, 0, 0, 0), Qt::AlignRight | Qt::AlignVCenter,
                        QString(figure).replace(',', ",\u200b"), type::body.sized(size > 36 ? 10 : 13),
                        theme.ink);
        line.translate(0, entryHeight);
    }
}

void paintProfiles(const Easel& easel, const QRectF& box, std::span<const Profiled> searches, bool sound)
{
    easel.card(box, Easel::tr("Nodes per depth"));
    const QRectF body = cardBody(box).adjusted(0, 10, 0, 0);
    if (!sound)
        return easel.label(body.center(),
                           Easel::tr("There is no search to size while given queens attack each other."),
                           type::body, easel.theme().danger);
    std::vector<Series> series;
    double largest = 1;
    QRectF entry(body.right() - 150, body.top() + 8, 150, 18);
    for (const auto& [strategy, title, nodesText, shape] : searches) {
        Series& each = series.emplace_back(Series{{}, styleOf(strategy)});
        for (const double nodes : shape.profile) {
            each.points.push_back({static_cast<double>(each.points.size()), nodes, !shape.exact});
            largest = std::max(largest, nodes);
        }
        paintSwatch(easel, {entry.left(), entry.center().y()}, each.style);
        easel.text(entry.adjusted(35, 0, 0, 0), Qt::AlignLeft, title, type::body, easel.theme().ink);
        const QString total = Easel::tr("%1 nodes").arg(nodesText);
        easel.text(entry.translated(0, 17), Qt::AlignRight, total,
                   Easel::fitting(total, type::caption, entry.width()), easel.theme().muted);
        entry.translate(0, 46);
    }
    const double deepest = series.empty() ? 1 : std::max(1.0, series.front().points.back().x);
    const Chart chart(body.adjusted(0, 0, -156, 0), {0, deepest}, Scale::decadesTo(largest));
    chart.paintAxes(easel, Easel::tr("queens placed"));
    for (const Series& each : series)
        chart.paintSeries(easel, each);
}

void paintProbes(const Easel& easel, const QRectF& box, const ProbeChart& shown)
{
    const Theme& theme = easel.theme();
    easel.card(box, Easel::tr("Random probes"));
    const auto& [text, samples, truth, guess] = shown;
    const QRectF body = cardBody(box).adjusted(0, 12, 0, 0);

    easel.text({body.left(), body.top(), body.width(), 20}, Qt::AlignLeft, text,
               Easel::fitting(text, type::body, body.width()), theme.ink);

    const double middle = truth || samples.empty() ? guess.value_or(5) : samples.back().nodes;
    const Chart chart(
        body.adjusted(0, 22, 0, 0),
        Scale::decadesTo(std::max(1000.0, samples.empty() ? 0 : static_cast<double>(samples.back().probes))),
        {0, 2 * middle});
    chart.paintAxes(easel, Easel::tr("probes thrown (the band is one standard error)"));
    Series estimate{{}, 0, samples.size() == 1};
    QPolygonF band;
    for (const auto& [probes, nodes, error] : samples) {
        const auto x = static_cast<double>(probes);
        estimate.points.push_back({x, nodes});
        band.prepend(chart.at(x, nodes + error));
        band.append(chart.at(x, nodes - error));
    }
    easel.painter().setPen(Qt::NoPen);
    easel.painter().setBrush(theme.accentWash);
    easel.painter().drawPolygon(band);
    if (truth) {
        const qreal y = chart.at(1, *truth).y();
        easel.line({chart.plot().left(), y}, {chart.plot().right(), y},
                   QPen(theme.success, 1.5, Qt::DashLine));
        easel.text({chart.plot().left(), y - 26, chart.plot().width(), 16}, Qt::AlignRight,
                   Easel::tr("true size"), type::heading, theme.success);
    }
    chart.paintSeries(easel, estimate);
}

} // namespace queenscope
