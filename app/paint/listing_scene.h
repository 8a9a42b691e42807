#pragma once

#include "app/model/wording/narrator.h"
#include "app/paint/painter.h"

#include <span>

// The panels that are lines of text: waiting calls, counters and tables.
namespace queenscope {

/// The last call is the present one. If they do not all fit, the outer ones are summed up.
void paintCalls(const Painter& draw, const QRectF& box, std::span<const CallText> calls);

/// What just happened, under a page's cards.
void paintSentence(const Painter& draw, const QRectF& box, const QString& text, qreal textScale,
                   const QColor& color);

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

} // namespace queenscope
