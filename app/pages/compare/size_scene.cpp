#include "app/pages/compare/compare_words.h"
#include "app/paint/chart.h"

#include <QLocale>
#include <QPolygonF>

namespace queenscope {

void paintGrowth(const Painter& draw, const QRectF& box, const Comparison& all)
{
    const Theme& theme = draw.theme();
    const int size = all.problem.size();
    draw.card(box, Painter::tr("Boards to look at, as N grows"));
    std::array<Series, 5> series;
    double largest = 1;
    for (int n = 1; n <= std::min(all.sizes.ladderLength, static_cast<int>(all.sizes.ladder.size())); ++n) {
        const auto& [boards, depths] = all.sizes.ladder[n - 1];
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
                      {1, static_cast<double>(all.sizes.ladderLength)}, Scale::decadesTo(largest));
    draw.fill({chart.at(size, 1).x() - 6, chart.plot().top(), 12, chart.plot().height()}, theme.markerWash);
    chart.paintAxes(draw, Painter::tr("N (hollow marks are estimates)"));
    for (const Series& each : series)
        chart.paintSeries(draw, each);

    QRectF line(body.left(), body.bottom() - 5 * entryHeight, body.width(), entryHeight);
    if (beside > 0)
        line = {body.right() - beside, body.center().y() - 2.5 * entryHeight, beside, entryHeight};
    draw.text({line.left(), line.top() - 22, line.width(), 20}, Qt::AlignLeft,
              (all.problem.isPlain() ? Painter::tr("At N = %1") : Painter::tr("At N = %1, on a plain board"))
                  .arg(size),
              type::strong, theme.ink);
    int style = 0;
    for (const auto& [name, figure] : CompareWords::sizeSample(all.sizes, size)) {
        paintSwatch(draw, {line.left(), line.center().y()}, style++);
        draw.text(line.adjusted(36, 0, 0, 0), Qt::AlignLeft, name, isNarrow(box) ? type::caption : type::body,
                  theme.ink);
        // A long number may break after any group of digits.
        draw.paragraph(
            line.adjusted(isNarrow(box) ? 160 : 190, 0, 0, 0), Qt::AlignRight | Qt::AlignVCenter,
            QString(figure).replace(QLocale().groupSeparator(), QLocale().groupSeparator() + u'\u200b'),
            type::body.sized(size > 36 ? 10 : 13), theme.ink);
        line.translate(0, entryHeight);
    }
}

void paintProfiles(const Painter& draw, const QRectF& box, const Comparison& all)
{
    draw.card(box, Painter::tr("Nodes per depth"));
    const QRectF body = cardBody(box).adjusted(0, 10, 0, 0);
    if (!all.problem.isSound())
        return draw.label(body.center(),
                          Painter::tr("There is no search to size while given queens attack each other."),
                          type::body, draw.theme().danger);
    std::vector<Series> series;
    double largest = 1;
    const qreal legend = isNarrow(box) ? 46 * static_cast<qreal>(all.view.strategies.size()) : 0;
    QRectF entry = legend > 0 ? QRectF(body.left(), body.bottom() - legend + 8, body.width(), 18)
                              : QRectF(body.right() - 150, body.top() + 8, 150, 18);
    for (const auto& [strategy, depths] : all.sizes.profiles) {
        if (!all.view.strategies.contains(strategy))
            continue;
        Series& each = series.emplace_back(Series{{}, styleOf(strategy)});
        for (const double nodes : depths.profile) {
            each.points.push_back({static_cast<double>(each.points.size()), nodes, !depths.exact});
            largest = std::max(largest, nodes);
        }
        paintSwatch(draw, {entry.left(), entry.center().y()}, each.style);
        draw.fitted(entry.adjusted(35, 0, 0, 0), Qt::AlignLeft, textOf(strategy).title, type::body,
                    draw.theme().ink);
        const QString total = Painter::tr("%1 nodes").arg(CompareWords::nodes(depths));
        draw.fitted(entry.translated(0, 17), Qt::AlignRight, total, type::caption, draw.theme().muted);
        entry.translate(0, 46);
    }
    const double deepest = series.empty() ? 1 : std::max(1.0, series.front().points.back().x);
    const Chart chart(body.adjusted(0, 0, legend > 0 ? 0 : -156, -legend), {0, deepest},
                      Scale::decadesTo(largest));
    chart.paintAxes(draw, Painter::tr("queens placed"));
    for (const Series& each : series)
        chart.paintSeries(draw, each);
}

void paintProbes(const Painter& draw, const QRectF& box, const Comparison& all)
{
    const Theme& theme = draw.theme();
    draw.card(box, Painter::tr("Random probes"));
    const Strategy strategy = all.view.probed;
    const std::vector<ProbeSample>& samples = all.sizes.samples;
    const bool isKnown = all.sizes.isCounted(strategy);
    const double size =
        all.sizes.profiles.contains(strategy) ? all.sizes.profiles.at(strategy).roughNodes() : 5;
    const QRectF body = cardBody(box).adjusted(0, 12, 0, 0);

    draw.paragraph({body.left(), body.top() - 12, body.width(), 32}, Qt::AlignBottom,
                   CompareWords::probes(all.sizes, strategy), type::body, theme.ink);

    const double middle = isKnown || samples.empty() ? size : samples.back().nodes;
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
    if (isKnown) {
        const qreal y = chart.at(1, size).y();
        draw.line({chart.plot().left(), y}, {chart.plot().right(), y}, QPen(theme.ink, 1.5, Qt::DashLine));
        draw.text({chart.plot().left(), y - 26, chart.plot().width(), 16}, Qt::AlignRight,
                  Painter::tr("true size"), type::heading, theme.ink);
    }
    chart.paintSeries(draw, estimate);
}

} // namespace queenscope
