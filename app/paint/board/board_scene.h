#pragma once

#include "app/paint/board/grid.h"
#include "core/search/snapshot.h"

namespace queenscope {

/// The queen who is arriving or leaving, while a step is animated.
struct QueenMotion {
    std::optional<Square> square = std::nullopt;
    bool arriving = true;
    qreal progress = 1;
};

struct BoardOptions {
    bool rays = true;
    bool numbers = true;
    bool shading = true;
    /// Whether the board may point out the queen who moves next.
    bool spoilers = true;
    QueenMotion motion = {};
    /// Where all the rays would be too many.
    std::optional<Square> raysOnlyOf = std::nullopt;
};

/// Where the board of a snapshot goes, leaving room for its labels and its strategy's margins.
Grid boardGrid(const QRectF& room, const Snapshot& snapshot);

/// The board at one step of a search.
void paintBoard(const Painter& draw, const Grid& grid, const Snapshot& snapshot, const BoardOptions& options);

} // namespace queenscope
