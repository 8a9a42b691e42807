#pragma once

#include "app/paint/files/encoding.h"
#include "core/base/progress.h"
#include "core/browse/filter.h"
#include "core/count/heat_map.h"
#include "core/seek/totals_table.h"

namespace queenscope {

inline constexpr Count mostGalleryBoards = 400;

struct GalleryRequest {
    Problem problem;
    Filter filter;
    /// A place in the filtered list.
    Count from = 1;
    std::optional<Count> limit;
    TotalsTable index;
};

Picture heatPicture(const HeatMap& map, const Problem& problem);
Picture galleryPicture(const GalleryRequest& request, const Progress& progress);
/// Of solutions that have no number. There must be one.
Picture samplesPicture(const Problem& problem, const std::vector<Board>& boards);

} // namespace queenscope
