#include "app/pages/compare/size_scene.h"

#include "app/paint/chart.h"

#include <QLocale>
#include <QPolygonF>

namespace queenscope {

void paintGrowth(const Painter& draw, const QRectF& box, const GrowthChart& ladder)
{
    const Theme& theme = draw.theme();
    const int size = ladder.size;
    draw.card(box, Painter::tr("Boards to look at, as N grows"));
    std::array<Series, 5> series;
    double largest = 1;
    for (int n = 1; n <= std::min(ladder.length, static_cast<int>(ladder.sizeSamples.size())); ++n) {
        const auto& [boards, depths] = ladder.sizeSamples[n - 1];
        const std::array values{boards[0].toDouble(), boards[1].toDouble(), boards[2].toDouble(),
                                depths.roughNodes(), depths.solutions};
        for (int i = 0; i < 5; ++i) {
            series.at(i).style = i;
            series.at(i).points.push_back({static_cast<double>(n), values.at(i), i >= 3 && !depths.exact});
        }
        largest = values[0];
    }
    const qreal entryHeight = size > 19 ? 40 : 23;
    const QRectF body = cardBody(box);
    // On a wide card, the figures stand beside the chart.
    const qreal beside = body.width() > 2 * body.height() && size < 16 ? 310 : 0;
    const Chart chart(beside > 0 ? body.adjusted(0, 0, -beside - 8, 0)
                                 : body.adjusted(0, 0, 0, -5 * entryHeight - 26),
                      {1, static_cast<double>(ladder.length)}, Scale::decadesTo(largest));
    draw.fill({chart.at(size, 1).x() - 6, chart.plot().top(), 12, chart.plot().height()}, theme.markerWash);
    chart.paintAxes(draw, Painter::tr("N (hollow marks are estimates)"));
    for (const Series& each : series)
        chart.paintSeries(draw, each);

    QRectF line(body.left(), body.bottom() - 5 * entryHeight, body.width(), entryHeight);
    if (beside > 0)
        line = {body.right() - beside, body.center().y() - 2.5 * entryHeight, beside, entryHeight};
    draw.text(
        {line.left(), line.top() - 22, line.width(), 20}, Qt::AlignLeft,
        (ladder.plain ? Painter::tr("At N = %1") : Painter::tr("At N = %1, on a plain board")).arg(size),
        type::strong, theme.ink);
    int style = 0;
    for (const auto& [name, figure] : ladder.figures) {
        paintSwatch(draw, {line.left(), line.center().y()}, style++);
        draw.text(line.adjusted(36, 0, 0, 0), Qt::AlignLeft, name, type::body, theme.ink);
        // A long number may break after any group of digits.
        draw.paragraph(
            line.adjusted(190, 0, 0, 0), Qt::AlignRight | Qt::AlignVCenter,
            QString(figure).replace(QLocale().groupSeparator(), QLocale().groupSeparator() + u'\u200b'),
            type::body.sized(size > 36 ? 10 : 13), theme.ink);
        line.translate(0, entryHeight);
    }
}

void paintProfiles(const Painter& draw, const QRectF& box, std::span<const Profiled> searches, bool sound)
{
    draw.card(box, Painter::tr("Nodes per depth"));
    const QRectF body = cardBody(box).adjusted(0, 10, 0, 0);
    if (!sound)
        return draw.label(body.center(),
                          Painter::tr("There is no search to size while given queens attack each other."),
                          type::body, draw.theme().danger);
    std::vector<Series> series;
    double largest = 1;
    QRectF entry(body.right() - 150, body.top() + 8, 150, 18);
    for (const auto& [strategy, title, nodesText, depths] : searches) {
        Series& each = series.emplace_back(Series{{}, styleOf(strategy)});
        for (const double nodes : depths.profile) {
            each.points.push_back({static_cast<double>(each.points.size()), nodes, !depths.exact});
            largest = std::max(largest, nodes);
        }
        paintSwatch(draw, {entry.left(), entry.center().y()}, each.style);
        draw.text(entry.adjusted(35, 0, 0, 0), Qt::AlignLeft, title,
                  Painter::fitting(title, type::body, entry.width() - 35), draw.theme().ink);
        const QString total = Painter::tr("%1 nodes").arg(nodesText);
        draw.text(entry.translated(0, 17), Qt::AlignRight, total,
                  Painter::fitting(total, type::caption, entry.width()), draw.theme().muted);
        entry.translate(0, 46);
    }
    const double deepest = series.empty() ? 1 : std::max(1.0, series.front().points.back().x);
    const Chart chart(body.adjusted(0, 0, -156, 0), {0, deepest}, Scale::decadesTo(largest));
    chart.paintAxes(draw, Painter::tr("queens placed"));
    for (const Series& each : series)
        chart.paintSeries(draw, each);
}

void paintProbes(const Painter& draw, const QRectF& box, const ProbeChart& shown)
{
    const Theme& theme = draw.theme();
    draw.card(box, Painter::tr("Random probes"));
    const auto& [text, samples, truth, guess, strategy] = shown;
    const QRectF body = cardBody(box).adjusted(0, 12, 0, 0);

    draw.fitted({body.left(), body.top(), body.width(), 20}, Qt::AlignLeft, text, type::body, theme.ink);

    const double middle = truth || samples.empty() ? guess.value_or(5) : samples.back().nodes;
    const Chart chart(
        body.adjusted(0, 22, 0, 0),
        Scale::decadesTo(std::max(1000.0, samples.empty() ? 0 : static_cast<double>(samples.back().probes))),
        {0, 2 * middle});
    chart.paintAxes(draw, Painter::tr("probes thrown (the band is one standard error)"));
    Series estimate{{}, styleOf(strategy), samples.size() == 1};
    QPolygonF band;
    for (const auto& [probes, nodes, error] : samples) {
        const auto x = static_cast<double>(probes);
        estimate.points.push_back({x, nodes});
        band.prepend(chart.at(x, nodes + error));
        band.append(chart.at(x, nodes - error));
    }
    draw.painter().setPen(Qt::NoPen);
    draw.painter().setBrush(mix(theme.card, seriesColor(theme, estimate.style), 0.15));
    draw.painter().drawPolygon(band);
    if (truth) {
        const qreal y = chart.at(1, *truth).y();
        draw.line({chart.plot().left(), y}, {chart.plot().right(), y}, QPen(theme.ink, 1.5, Qt::DashLine));
        draw.text({chart.plot().left(), y - 26, chart.plot().width(), 16}, Qt::AlignRight,
                  Painter::tr("true size"), type::heading, theme.ink);
    }
    chart.paintSeries(draw, estimate);
}

} // namespace queenscope
