#pragma once

#include "app/paint/painter.h"
#include "core/teach/worksheet.h"

namespace queenscope {

/// The width of a page within its margins.
inline constexpr qreal worksheetWidth = 700;

QString titleOf(Task task);
/// The sheet must have a question.
int worksheetPages(const Worksheet& sheet);
/// `page` counts from 0. With `answers`, it is the key.
void paintWorksheet(const Painter& draw, const QRectF& box, const Worksheet& sheet, int page, bool answers);

} // namespace queenscope
