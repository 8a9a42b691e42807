#pragma once

#include "app/paint/board/grid.h"
#include "core/count/heat_map.h"

namespace queenscope {

/// For a share of the range of counts. Never so strong that the text on it fades.
QColor heatColor(const Theme& theme, double share);
/// Each square tinted by its count, and with the count written in it where that fits.
void paintHeatMap(const Painter& draw, const Grid& grid, const HeatMap& map, const Problem& problem);

/// A vertical scale from the map's smallest count to its largest, at the right of the grid.
void paintHeatLegend(const Painter& draw, const Grid& grid, const HeatMap& map);

} // namespace queenscope
