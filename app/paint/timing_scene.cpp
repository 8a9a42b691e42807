#include "app/paint/timing_scene.h"

#include "app/paint/chart.h"

#include <QtMath>

namespace queenscope {
namespace {

QString timeText(double seconds)
{
    const int unit = seconds < 1e-3 ? 0 : seconds < 1 ? 1 : 2;
    const double value = seconds * std::array{1e6, 1e3, 1.0}.at(unit);
    return std::array{Easel::tr("%1 µs"), Easel::tr("%1 ms"), Easel::tr("%1 s")}.at(unit).arg(
        value, 0, 'f', value < 10 ? 1 : 0);
}

void paintTimingRow(const Easel& easel, const QRectF& bars, const QRectF& gain, const TimingRow& result,
                    Scale scale, int threads)
{
    const Theme& theme = easel.theme();
    const qreal thickness = std::min(bars.height() * 0.36, 26.0);
    for (const bool parallel : {false, true}) {
        const auto& seconds = parallel ? result.parallelSeconds : result.serialSeconds;
        if (!seconds)
            continue;
        const QRectF bar(bars.left(), bars.center().y() + (parallel ? 1 : -thickness - 1),
                         std::max(2.0, (bars.width() - 50) * scale.shareOf(*seconds)), thickness);
        easel.fill(bar, parallel ? theme.accent : theme.faint);
        easel.text({bar.right() + 5, bar.top(), 60, thickness}, Qt::AlignLeft, timeText(*seconds),
                   thickness > 16 ? type::body : type::caption, theme.ink);
    }
    if (!result.serialSeconds || !result.parallelSeconds)
        return;
    const double speedUp = *result.serialSeconds / *result.parallelSeconds;
    const QRectF track(gain.left(), gain.center().y() - thickness / 2, gain.width() - 50, thickness);
    easel.fill(track, theme.chip);
    easel.fill({track.topLeft(), QSizeF(track.width() * std::min(1.0, speedUp / threads), thickness)},
               speedUp >= 1 ? theme.success : theme.danger);
    easel.fill({track.left() + track.width() / threads - 0.5, track.top() - 3, 1, thickness + 6}, theme.ink);
    easel.text(gain, Qt::AlignRight, Easel::tr("%1×").arg(speedUp, 0, 'f', 2), type::strong, theme.ink);
}

} // namespace

void paintTimings(const Easel& easel, const QRectF& box, const TimingChart& chart)
{
    const Theme& theme = easel.theme();
    easel.card(box, Easel::tr("Time and speed-up"));
    const QRectF body = cardBody(box).adjusted(0, 10, 0, 0);
    easel.text({body.left(), body.top(), body.width(), 22}, Qt::AlignLeft, chart.status,
               Easel::fitting(chart.status, type::body.sized(14), body.width()), theme.ink);
    if (chart.progress)
        easel.progress({body.left(), body.top() + 24, body.width(), 3}, *chart.progress);

    Scale scale{1, 0, true};
    for (const TimingRow& result : chart.rows) {
        for (const auto& seconds : {result.serialSeconds, result.parallelSeconds}) {
            scale.from = std::min(scale.from, seconds.value_or(4) / 4);
            scale.to = std::max(scale.to, seconds.value_or(0));
        }
    }
    QRectF bars(body.left() + 100, body.top() + 32, body.width() - 300, 20);
    QRectF gain(body.right() - 180, bars.top(), 180, 20);
    qreal x = bars.left();
    for (const auto& [color, text] : {std::pair{theme.faint, Easel::tr("one thread (upper bar)")},
                                      {theme.accent, Easel::tr("%1 threads").arg(chart.threads)}}) {
        easel.fill({x, bars.center().y() - 4, 12, 8}, color);
        easel.text(bars.adjusted(x + 17 - bars.left(), 0, 0, 0), Qt::AlignLeft, text, type::caption,
                   theme.muted);
        x += Easel::width(text, type::caption) + 34;
    }
    easel.text(gain, Qt::AlignLeft, Easel::tr("speed-up; the mark is 1×"), type::caption, theme.muted);
    const qreal height =
        std::min((body.bottom() - 16 - bars.bottom()) / static_cast<qreal>(chart.rows.size()), 84.0);
    const qreal foot = bars.bottom() + height * static_cast<qreal>(chart.rows.size());
    for (int power = -7; power < 7 && scale.to > scale.from; ++power) {
        if (const double tick = std::pow(10, power); tick > scale.from && tick <= scale.to) {
            const qreal at = bars.left() + (bars.width() - 50) * scale.shareOf(tick);
            easel.fill({at, bars.bottom(), 1, foot - bars.bottom()}, theme.border);
            easel.label({at, foot + 9}, timeText(tick).remove(".0"), type::caption, theme.muted);
        }
    }
    if (scale.to > scale.from)
        easel.text({body.left(), foot, 96, 18}, Qt::AlignLeft, Easel::tr("logarithmic"), type::caption,
                   theme.muted);
    QRectF row(body.left(), bars.bottom(), body.width(), height);
    for (const TimingRow& result : chart.rows) {
        easel.fill({row.left(), row.top(), row.width(), 1}, theme.chip);
        easel.text(row, Qt::AlignLeft, result.title, type::strong, theme.ink);

        paintTimingRow(easel, {bars.left(), row.top(), bars.width(), height},
                       {gain.left(), row.top(), gain.width(), height}, result, scale, chart.threads);
        row.translate(0, height);
    }
}

void paintLanes(const Easel& easel, const QRectF& box, std::span<const Stint> stints, int threads)
{
    const Theme& theme = easel.theme();
    easel.card(box, Easel::tr("Who took which subtrees"));
    const QRectF body = cardBody(box).adjusted(0, 12, 0, -18);

    const qreal height = std::min(body.height() / threads, 52.0);
    const QRectF lanes(body.left() + 100, body.top(), body.width() - 100, height - std::min(6.0, height / 5));
    double length = 0;
    for (const Stint& stint : stints)
        length = std::max(length, stint.end);
    for (int worker = 0; worker < threads; ++worker) {
        const QRectF lane = lanes.translated(0, worker * height);
        easel.fill(lane, theme.chip);
        if (worker % qCeil(14 / height) == 0)
            easel.text({body.left(), lane.top(), 96, lane.height()}, Qt::AlignLeft,
                       Easel::tr("worker %1").arg(worker + 1), type::body, theme.ink);
    }
    for (const Stint& stint : stints) {
        const QRectF block(
            lanes.left() + lanes.width() * stint.start / length, lanes.top() + stint.worker * height,
            std::max(1.0, lanes.width() * (stint.end - stint.start) / length - 1), lanes.height());
        easel.fill(block, seriesColor(theme, stint.first.diagPlus() % 5));
        const QString name = Easel::tr("r%1 c%2").arg(stint.first.row).arg(stint.first.column);
        const bool roomy = block.height() >= 32;
        if (block.width() > Easel::width(name, type::heading) + 4 && block.height() >= 12) {
            easel.label(block.center() - QPointF(0, roomy ? 7 : 0), name, type::heading, theme.onAccent);
            if (roomy)
                easel.label(block.center() + QPointF(0, 8), QString::number(stint.tasks), type::caption,
                            theme.onAccent);
        }
    }
    const QRectF foot(lanes.left(), body.bottom(), lanes.width(), 18);
    easel.text(foot, Qt::AlignLeft,
               stints.empty() ? Easel::tr("Time this method to see its workers.")
                              : Easel::tr("Time runs to the right. A block names a first queen, and how "
                                          "many subtrees below her this worker took."),
               type::caption, theme.muted);
    easel.text(foot, Qt::AlignRight, stints.empty() ? QString() : timeText(length), type::caption,
               theme.muted);
}

} // namespace queenscope
