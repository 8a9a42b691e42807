#include "app/pages/compare/compare_words.h"
#include "app/paint/chart.h"

#include <QLocale>
#include <QtMath>

namespace queenscope {
namespace {

QString timeText(double seconds)
{
    const int unit = seconds < 1e-3 ? 0 : seconds < 1 ? 1 : 2;
    const double value = seconds * std::array{1e6, 1e3, 1.0}.at(unit);
    return std::array{Painter::tr("%1 µs"), Painter::tr("%1 ms"), Painter::tr("%1 s")}.at(unit).arg(
        QLocale().toString(value, 'f', value < 10 ? 1 : 0));
}

void paintTimingRow(const Painter& draw, const QRectF& bars, const QRectF& gain, const Times::Result& result,
                    Scale scale, int threads)
{
    const Theme& theme = draw.theme();
    const qreal thickness = std::min(bars.height() * 0.36, 26.0);
    for (const bool parallel : {false, true}) {
        const auto& seconds = parallel ? result.parallelSeconds : result.serialSeconds;
        if (!seconds)
            continue;
        const QRectF bar(bars.left(), bars.center().y() + (parallel ? 1 : -thickness - 1),
                         std::max(2.0, (bars.width() - 50) * scale.shareOf(*seconds)), thickness);
        draw.fill(bar, parallel ? theme.accent : theme.faint);
        draw.text({bar.right() + 5, bar.top(), 60, thickness}, Qt::AlignLeft, timeText(*seconds),
                  thickness > 16 ? type::body : type::caption, theme.ink);
    }
    if (!result.serialSeconds || !result.parallelSeconds)
        return;
    const double speedUp = *result.serialSeconds / *result.parallelSeconds;
    draw.text(gain, Qt::AlignRight, Painter::tr("%1×").arg(QLocale().toString(speedUp, 'f', 2)), type::strong,
              theme.ink);
    if (gain.left() < bars.right())
        return;
    const QRectF track(gain.left(), gain.center().y() - thickness / 2, gain.width() - 50, thickness);
    draw.fill(track, theme.chip);
    draw.fill({track.topLeft(), QSizeF(track.width() * std::min(1.0, speedUp / threads), thickness)},
              speedUp >= 1 ? theme.success : theme.danger);
    draw.fill({track.left() + track.width() / threads - 0.5, track.top() - 3, 1, thickness + 6}, theme.ink);
}

} // namespace

void paintTimings(const Painter& draw, const QRectF& box, const Comparison& all)
{
    const Times& times = all.times;
    const Theme& theme = draw.theme();
    draw.card(box, Painter::tr("Time and speed-up"));
    const QRectF body = cardBody(box).adjusted(0, 10, 0, 0);
    draw.paragraph({body.left(), body.top() - 8, body.width(), 32}, Qt::AlignBottom,
                   CompareWords::timing(times, all.problem), type::body.sized(14), theme.ink);
    if (times.progress)
        draw.progress({body.left(), body.top() + 24, body.width(), 3}, times.progress->fraction);

    Scale scale{1, 0, true};
    for (const Method method : all.view.methods) {
        for (const auto& seconds : {times.of(method).serialSeconds, times.of(method).parallelSeconds}) {
            scale.from = std::min(scale.from, seconds.value_or(4) / 4);
            scale.to = std::max(scale.to, seconds.value_or(0));
        }
    }
    const bool isStacked = isNarrow(box);
    const QRectF bars = QRectF(body.left(), body.top() + 32, body.width(), 20)
                            .adjusted(isStacked ? 0 : 100, 0, isStacked ? 0 : -200, 0);
    const QRectF gain(body.right() - 180, bars.top(), 180, 20);
    qreal x = bars.left();
    for (const auto& [color, text] : {std::pair{theme.faint, Painter::tr("one thread (upper bar)")},
                                      {theme.accent, Painter::tr("%n thread(s)", nullptr, times.threads)}}) {
        draw.fill({x, bars.center().y() - 4, 12, 8}, color);
        draw.text(bars.adjusted(x + 17 - bars.left(), 0, 0, 0), Qt::AlignLeft, text, type::caption,
                  theme.muted);
        x += Painter::width(text, type::caption) + 34;
    }
    draw.text(gain, Qt::AlignLeft, isStacked ? QString() : Painter::tr("speed-up; the mark is 1×"),
              type::caption, theme.muted);
    const qreal height =
        std::min((body.bottom() - 16 - bars.bottom()) / static_cast<qreal>(all.view.methods.size()), 84.0);
    const qreal foot = bars.bottom() + height * static_cast<qreal>(all.view.methods.size());
    for (int power = -7; power < 7 && scale.to > scale.from; ++power) {
        if (const double tick = std::pow(10, power); tick > scale.from && tick <= scale.to) {
            const qreal at = bars.left() + (bars.width() - 50) * scale.shareOf(tick);
            draw.fill({at, bars.bottom(), 1, foot - bars.bottom()}, theme.border);
            draw.label({at, foot + 9}, timeText(tick).remove(QLocale().decimalPoint() + '0'), type::caption,
                       theme.muted);
        }
    }
    if (scale.to > scale.from && !isStacked)
        draw.text({body.left(), foot, 96, 18}, Qt::AlignLeft, Painter::tr("logarithmic"), type::caption,
                  theme.muted);
    QRectF row(body.left(), bars.bottom(), body.width(), height);
    for (const Method method : all.view.methods) {
        draw.fill({row.left(), row.top(), row.width(), 1}, theme.chip);
        const QRectF head = isStacked ? QRectF(row.topLeft(), QSizeF(row.width(), 24)) : row;
        draw.text(head, Qt::AlignLeft, CompareWords::titleOf(method), type::strong, theme.ink);

        paintTimingRow(
            draw, QRectF(bars.left(), row.top(), bars.width(), height).adjusted(0, isStacked ? 18 : 0, 0, 0),
            {gain.left(), head.top(), gain.width(), head.height()}, times.of(method), scale, times.threads);
        row.translate(0, height);
    }
}

void paintLanes(const Painter& draw, const QRectF& box, const Comparison& all)
{
    const std::vector<WorkSpan> spans = all.times.of(all.view.lanesOf).spans;
    const int threads = all.times.threads;
    const Theme& theme = draw.theme();
    draw.card(box, Painter::tr("Who took which subtrees"));
    const QRectF body = cardBody(box).adjusted(0, 12, 0, isNarrow(box) ? -46 : -18);
    const qreal names = isNarrow(box) ? 64 : 100;

    const qreal height = std::min(body.height() / threads, 52.0);
    const QRectF lanes(body.left() + names, body.top(), body.width() - names,
                       height - std::min(6.0, height / 5));
    double length = 0;
    for (const WorkSpan& span : spans)
        length = std::max(length, span.end);
    for (int worker = 0; worker < threads; ++worker) {
        const QRectF lane = lanes.translated(0, worker * height);
        draw.fill(lane, theme.chip);
        if (worker % qCeil(14 / height) == 0)
            draw.text({body.left(), lane.top(), 96, lane.height()}, Qt::AlignLeft,
                      Painter::tr("worker %1").arg(worker + 1), type::body, theme.ink);
    }
    for (const WorkSpan& span : spans) {
        const QRectF block(
            lanes.left() + lanes.width() * span.start / length, lanes.top() + span.worker * height,
            std::max(1.0, lanes.width() * (span.end - span.start) / length - 1), lanes.height());
        // The other colours are the strategies'.
        draw.fill(block, mix(theme.ink, theme.muted, span.first.diagPlus() % 3 / 2.0));
        const QString name = Painter::tr("r%1 c%2")
                                 .arg(draw.numbering().of(span.first.row))
                                 .arg(draw.numbering().of(span.first.column));
        const bool roomy = block.height() >= 32;
        if (block.width() > Painter::width(name, type::heading) + 4 && block.height() >= 12) {
            draw.label(block.center() - QPointF(0, roomy ? 7 : 0), name, type::heading, theme.onAccent);
            if (roomy)
                draw.label(block.center() + QPointF(0, 8), QString::number(span.tasks), type::caption,
                           theme.onAccent);
        }
    }
    const QRectF foot(isNarrow(box) ? QPointF(body.bottomLeft()) : QPointF(lanes.left(), body.bottom()),
                      cardBody(box).bottomRight());
    draw.paragraph(foot.adjusted(0, 0, -44, 6), Qt::AlignVCenter,
                   spans.empty() ? Painter::tr("Time this method to see its workers.")
                                 : Painter::tr("Time runs to the right. A block names a first queen, and how "
                                               "many subtrees below her this worker took."),
                   type::caption, theme.muted);
    draw.text(foot, Qt::AlignRight, spans.empty() ? QString() : timeText(length), type::caption, theme.muted);
}

} // namespace queenscope
