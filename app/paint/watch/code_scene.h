#pragma once

#include "app/model/watch/watch_model.h"
#include "app/paint/painter.h"

namespace queenscope {

/// The colour of each character of a line. The programs are so alike that one set of rules serves them all.
std::vector<QColor> syntaxColorsOf(const QString& line, const Theme& theme);

void paintCodeLine(const Painter& draw, const QRectF& row, const QString& text, Type type);

/// The band behind a line that the last step ran.
void paintLitLine(const Painter& draw, const QRectF& line, bool current, qreal markWidth);
/// What the current line's test gave, if that fits in `room`, which is what the line leaves free.
void paintOutcome(const Painter& draw, const QRectF& room, const WatchModel& model, qreal codeSize,
                  qreal smallest);

/// The Code panel as a picture. Where it cannot hold all lines, it shows those around the current one.
void paintCodeCard(const Painter& draw, const QRectF& box, const WatchModel& model);

} // namespace queenscope
