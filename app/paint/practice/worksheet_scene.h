#pragma once

#include "app/paint/painter.h"
#include "core/teach/worksheet.h"

namespace queenscope {

inline constexpr int worksheetPages = 2;
/// The width of a page within its margins.
inline constexpr qreal worksheetWidth = 700;

/// `page` counts from 0. With `answers`, it is the key.
void paintWorksheet(const Painter& draw, const QRectF& box, const Worksheet& sheet, int page, bool answers);

} // namespace queenscope
