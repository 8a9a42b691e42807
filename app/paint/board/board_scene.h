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

/// Of a board that is exported by itself.
inline constexpr QSizeF boardFigure(560, 560);
/// Round any other picture.
inline constexpr qreal figureMargin = 14;

Picture boardPicture(const Snapshot& snapshot, const BoardOptions& options);
/// A board with nothing but its queens and its problem's squares.
Picture solutionPicture(const Problem& problem, const Board& board);
Picture familyPicture(const Board& board);

} // namespace queenscope
