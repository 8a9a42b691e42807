#include "app/paint/timeline_scene.h"

#include "app/base/wording/words.h"

namespace queenscope {
namespace {

constexpr qreal marksHeight = 11;
constexpr qreal axisHeight = 12;

struct Band {
    qreal top = 0;
    qreal height = 0;
};

/// A row for each depth. Depths that hardly change within the window are thin, or left out if one queen
/// stands throughout, which leaves the room to those where something happens.
std::array<Band, maxSize + 1> bandsOf(const Timeline& timeline, const QRectF& box)
{
    std::array<int, maxSize + 2> counts{};
    std::array<bool, maxSize + 2> covered{};
    const StepRange known{timeline.window.first,
                          std::clamp(timeline.knownUntil, timeline.window.first, timeline.window.last)};
    for (const Timeline::Span& span : timeline.spans) {
        ++counts.at(span.depth);
        const StepRange seen{std::max(span.steps.first, known.first), std::min(span.steps.last, known.last)};
        covered.at(span.depth) |=
            seen.first < seen.last && seen.length() >= known.length() - known.length() / 200;
    }
    const auto weightOf = [&](int depth) {
        return counts.at(depth) == 0 || covered.at(depth + 1)      ? 0
               : counts.at(depth) <= 2 && counts.at(depth + 1) > 0 ? 0.45
                                                                   : 1;
    };
    qreal total = 0;
    for (int depth = 1; depth <= maxSize; ++depth)
        total += weightOf(depth);
    const qreal unit = std::min(box.height() / std::max(total, 1.0), 14.0);
    std::array<Band, maxSize + 1> bands;
    qreal top = box.top();
    for (int depth = 1; depth <= maxSize; ++depth) {
        bands.at(depth) = {top, unit * weightOf(depth)};
        top += bands.at(depth).height;
    }
    return bands;
}

void paintSpans(const Painter& draw, const QRectF& box, const TimelineScene& scene, const StepAxis& axis)
{
    const Theme& theme = draw.theme();
    const auto bands = bandsOf(scene.timeline, box);
    const QColor past = mix(theme.card, theme.accent, 0.45);
    const qreal pixel = 1 / draw.density();
    const CrispScope crisp(draw.painter());
    const auto snapped = [&](Count step) { return std::round(axis.xOf(step) / pixel) * pixel; };
    for (const Timeline::Span& span : scene.timeline.spans) {
        const Band band = bands.at(span.depth);
        const bool ahead = span.steps.first > scene.step;
        if (band.height == 0 || (ahead && !scene.spoilers))
            continue;
        const qreal left = snapped(span.steps.first);
        if (span.rejected) {
            draw.cross({left, band.top + band.height / 2}, std::min(band.height * 0.3, 3.0),
                       ahead ? theme.faint : theme.danger);
            continue;
        }
        const bool present = !ahead && scene.step < span.steps.last;
        const qreal right = snapped(scene.spoilers ? span.steps.last : std::min(span.steps.last, scene.step));
        const QRectF bar(left, band.top, std::max(right - left - pixel, pixel),
                         std::max(band.height - pixel, pixel));
        draw.fill(bar, present ? theme.accent : ahead ? mix(theme.card, theme.faint, 0.5) : past);
        if (band.height >= 11 && bar.width() >= 46 && span.square != Square()) {
            draw.text(bar.adjusted(4, 0, 0, 0), Qt::AlignLeft,
                      Painter::tr("r%1 c%2")
                          .arg(draw.numbering().onBoard(span.square).row)
                          .arg(draw.numbering().onBoard(span.square).column),
                      type::caption.sized(9), present ? theme.onAccent : theme.ink);
        }
    }
}

void paintSolutions(const Painter& draw, const QRectF& box, const TimelineScene& scene, const StepAxis& axis)
{
    const Timeline& timeline = scene.timeline;
    const Count shownUntil = scene.spoilers ? tooMany : scene.step;
    if (timeline.clusters.empty() && timeline.solutions.size() < 200) {
        for (const Count step : timeline.solutions) {
            if (step <= shownUntil)
                draw.diamond({axis.xOf(step), box.center().y()}, timeline.solutions.size() > 40 ? 3.5 : 5,
                             draw.theme().success);
        }
        return;
    }
    // Too many to tell apart: the height of a band shows how thickly they lie.
    constexpr qreal binWidth = 4;
    std::vector<double> bins(static_cast<std::size_t>(box.width() / binWidth) + 1);
    const auto add = [&](StepRange steps, Count solutions) {
        if (steps.last > shownUntil)
            return;
        const qreal from = (axis.xOf(steps.first) - box.left()) / binWidth;
        const qreal to = std::max((axis.xOf(steps.last) - box.left()) / binWidth, from + 1e-6);
        for (int bin = static_cast<int>(from); bin < to && bin < std::ssize(bins); ++bin)
            bins[bin] += static_cast<double>(solutions) *
                         (std::min<qreal>(to, bin + 1) - std::max<qreal>(from, bin)) / (to - from);
    };
    for (const Count step : timeline.solutions)
        add({step, step}, 1);
    for (const auto& [steps, solutions] : timeline.clusters)
        add(steps, solutions);
    const double most = *std::ranges::max_element(bins);
    for (int bin = 0; bin < std::ssize(bins); ++bin) {
        if (bins[bin] > 0) {
            draw.fill(centredOn({box.left() + (bin + 0.5) * binWidth, box.center().y()}, binWidth - 1,
                                std::max(1.5, (box.height() - 2) * bins[bin] / most)) &
                          box,
                      draw.theme().success);
        }
    }
}

} // namespace

qreal StepAxis::xOf(Count step) const
{
    const Count offset = std::clamp(step, window.first, window.last) - window.first;
    return left +
           width * static_cast<double>(offset) / static_cast<double>(std::max<Count>(window.length(), 1));
}

Count StepAxis::stepAt(qreal x) const
{
    const double offset = std::round((x - left) / width * static_cast<double>(window.length()));
    if (offset >= static_cast<double>(window.length()))
        return window.last;
    return window.first + static_cast<Count>(std::max(offset, 0.0));
}

void TimelineScene::paint(const Painter& draw, const QRectF& box) const
{
    const Theme& theme = draw.theme();
    const StepAxis axis{timeline.window, box.left(), box.width()};
    const QRectF chart = box.adjusted(0, 0, 0, -marksHeight - axisHeight);
    paintSpans(draw, chart, *this, axis);
    paintSolutions(draw, {box.left(), chart.bottom(), box.width(), marksHeight}, *this, axis);

    const Count shownUntil = spoilers ? std::max(step, timeline.knownUntil) : step;
    if (shownUntil < timeline.window.last) {
        const QRectF rest(QPointF(axis.xOf(shownUntil) + 1, chart.top()), chart.bottomRight());
        draw.fill(rest, theme.chip);
        const QString text =
            spoilers ? Painter::tr("not counted yet: drag here to go on") : Painter::tr("no spoilers");
        if (rest.width() > Painter::width(text, type::caption) + 20)
            draw.label(rest.center(), text, type::caption, theme.muted);
    }

    const QRectF labels(box.left(), box.bottom() - axisHeight, box.width(), axisHeight);
    draw.text(labels, Qt::AlignLeft, caption, type::caption.sized(10), theme.muted);
    for (const auto& [number, steps] : slides) {
        if (!timeline.window.overlaps(steps))
            continue;
        const qreal x = axis.xOf(steps.first);
        draw.fill({x, box.top() - 5, axis.xOf(steps.last) - x, 3}, theme.ink);
        if (!timeline.window.contains(steps.first))
            continue;
        const QString text = QString::number(number);
        const QRectF flag(x - 0.5, box.top() - 5, Painter::width(text, type::heading) + 9, 14);
        draw.fill({flag.left(), flag.top(), 1.5, chart.height() + 5}, theme.ink);
        draw.fill(flag, theme.ink);
        draw.label(flag.center() + QPointF(1, 0), text, type::heading, theme.card);
    }
    if (timeline.window.contains(step)) {
        const qreal x = axis.xOf(step);
        draw.fill({x - 1.5, box.top() - 3, 3, box.height() - axisHeight + 3}, theme.marker);
        draw.polygon({{x - 5, box.top() - 5}, {x + 5, box.top() - 5}, {x, box.top() + 2}}, theme.marker);
    }
}

} // namespace queenscope
