#include "app/paint/chart.h"

#include "app/base/wording/language.h"

namespace queenscope {
namespace {

QPen seriesPen(const Theme& theme, int style)
{
    return {seriesColor(theme, style), 2,
            std::array{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine}.at(style % 4), Qt::FlatCap};
}

void paintMarker(const Painter& draw, QPointF centre, int style, qreal radius, bool hollow)
{
    const auto paintShape = [&](qreal r, const QColor& color) {
        switch (style % 5) {
        case 0: return draw.circle(centre, r, color);
        case 1: return draw.rounded(centredOn(centre, 1.8 * r, 1.8 * r), 0, color);
        case 2:
            return draw.polygon({centre - QPointF(0, 1.3 * r), centre + QPointF(1.2, 0.9) * r,
                                 centre + QPointF(-1.2, 0.9) * r},
                                color);
        case 3:
            return draw.polygon({centre + QPointF(0, 1.3 * r), centre - QPointF(1.2, 0.9) * r,
                                 centre - QPointF(-1.2, 0.9) * r},
                                color);
        default: return draw.diamond(centre, 1.3 * r, color);
        }
    };
    paintShape(radius, seriesColor(draw.theme(), style));
    if (hollow)
        paintShape(radius - 1.4, draw.theme().card);
}

QString tickText(double value, bool logarithmic)
{
    if (value >= (logarithmic ? 1e4 : 1e7))
        return logarithmic ? powerOfTen(qRound(std::log10(value))) : roughly(value);
    return grouped(static_cast<Count>(std::llround(value)));
}

} // namespace

double Scale::shareOf(double value) const
{
    return logarithmic ? std::log(std::max(value, from) / from) / std::log(to / from)
                       : (value - from) / (to - from);
}

std::vector<double> Scale::ticks(int most) const
{
    const double first = logarithmic ? std::log10(from) : from;
    const double last = logarithmic ? std::log10(to) : to;
    const double least = std::max((last - first) / std::max(most, 1), 1.0);
    const double power = std::pow(10, std::floor(std::log10(least)));
    const double step = power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    std::vector<double> values;
    for (int i = qCeil(first / step - 1e-9); i * step <= last + 1e-9 * step; ++i)
        values.push_back(logarithmic ? std::pow(10, i * step) : i * step);
    return values;
}

Scale Scale::decadesTo(double largest)
{
    return {1, std::pow(10, std::max(1.0, std::ceil(std::log10(std::max(largest, 1.0))))), true};
}

QColor seriesColor(const Theme& theme, int style)
{
    return theme.series.at(static_cast<std::size_t>(style) % theme.series.size());
}

int styleOf(Strategy strategy)
{
    const auto place = static_cast<int>(std::ranges::find(allStrategies, strategy) - allStrategies.begin());
    return place < plainStyle ? place : place + 1;
}

void paintSwatch(const Painter& draw, QPointF left, int style)
{
    draw.line(left, left + QPointF(28, 0), seriesPen(draw.theme(), style));
    paintMarker(draw, left + QPointF(14, 0), style, 3.6, false);
}

Chart::Chart(const QRectF& box, Scale x, Scale y) : m_x(x), m_y(y)
{
    qreal labels = 20;
    for (const double tick : y.ticks(static_cast<int>(box.height() / 34)))
        labels = std::max(labels, Painter::width(tickText(tick, y.logarithmic), type::caption));
    m_plot = box.adjusted(labels + 10, 8, -16, -32);
}

QPointF Chart::at(double x, double y) const
{
    return {m_plot.left() + m_plot.width() * std::clamp(m_x.shareOf(x), 0.0, 1.0),
            m_plot.bottom() - m_plot.height() * std::clamp(m_y.shareOf(y), 0.0, 1.0)};
}

void Chart::paintAxes(const Painter& draw, const QString& xTitle) const
{
    const Theme& theme = draw.theme();
    for (const double tick : m_y.ticks(static_cast<int>((m_plot.height() + 40) / 34))) {
        const qreal y = at(m_x.from, tick).y();
        draw.fill({m_plot.left(), y, m_plot.width(), 1}, theme.chip);
        draw.text({m_plot.left() - 108, y - 8, 100, 16}, Qt::AlignRight, tickText(tick, m_y.logarithmic),
                  type::caption, theme.muted);
    }
    draw.fill({m_plot.left(), m_plot.bottom(), m_plot.width(), 1}, theme.faint);
    const qreal pitch =
        m_x.logarithmic
            ? 50
            : std::max(28.0, Painter::width(tickText(m_x.to, false), draw.legible(type::caption)) + 12);
    for (const double tick : m_x.ticks(static_cast<int>(m_plot.width() / pitch)))
        draw.label({at(tick, m_y.from).x(), m_plot.bottom() + 12}, tickText(tick, m_x.logarithmic),
                   type::caption, theme.muted);
    draw.label({m_plot.center().x(), m_plot.bottom() + 26}, xTitle, type::caption, theme.muted);
}

void Chart::paintSeries(const Painter& draw, const Series& series) const
{
    const auto isShown = [&](const Series::Point& point) { return point.y > 0 || !m_y.logarithmic; };
    QPolygonF run;
    const auto endRun = [&] {
        draw.painter().setPen(seriesPen(draw.theme(), series.style));
        draw.painter().drawPolyline(std::exchange(run, {}));
    };
    for (const Series::Point& point : series.points) {
        if (isShown(point))
            run << at(point.x, point.y);
        else
            endRun();
    }
    endRun();
    for (const Series::Point& point : series.points) {
        if (series.marked && isShown(point))
            paintMarker(draw, at(point.x, point.y), series.style, series.points.size() > 30 ? 2.7 : 3.6,
                        point.estimated);
    }
}

} // namespace queenscope
