#pragma once

#include "app/base/wording/narrator.h"
#include "app/paint/code_scene.h"
#include "app/paint/painter.h"

// The panels that are lines of text: waiting calls, counters and tables.
namespace queenscope {

/// The last call is the present one. If they do not all fit, the outer ones are summed up.
void paintCalls(const Painter& draw, const QRectF& box, std::span<const CallText> calls,
                std::optional<int> lit = {});
Listing listingOfCalls(const std::vector<CallText>& calls);
/// The index of the call that is painted there.
std::optional<int> callAt(const QRectF& box, int calls, QPointF point);

/// How far a search has come, at the right of the transport bar.
void paintProgress(const Painter& draw, const QRectF& box, const QString& text);

struct Counter {
    QString value;
    QString total; // such as ` of 92`
    QString label;
};

void paintCounters(const Painter& draw, const QRectF& box, std::vector<Counter> counters);

/// A heading and rows, with names on the left and figures to the right. Type shrinks until all fits.
void paintTable(const Painter& draw, const QRectF& box, std::span<const QStringList> rows);

/// A line of a list, with a smaller one below it.
struct ListRow {
    static constexpr qreal height = 40;

    QString head;
    QString detail;
    /// At the right of the head.
    QString tag = {};
    enum class Mark : std::uint8_t { None, Good, Bad, Open } mark = Mark::None;
    /// Large, at the right of both lines.
    QString figure = {};

    [[nodiscard]] QString text() const { return QStringList{tag, head, detail, figure}.join('\n').trimmed(); }
    void paint(const Painter& draw, const QRectF& place) const;
};

} // namespace queenscope
