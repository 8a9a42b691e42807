#pragma once

#include "app/paint/board/grid.h"
#include "core/search/snapshot.h"

namespace queenscope {

/// A board on its way from the moment before. Going back is the same, with the time running down.
struct Motion {
    const Snapshot* from = nullptr;
    /// From 0 to 1.
    qreal time = 1;
};

struct BoardOptions {
    bool rays = true;
    bool numbers = true;
    bool shading = true;
    /// Whether the board may point out the queen who moves next.
    bool spoilers = true;
    /// The rays take the colours of the collision lists, as they do with the numbers.
    bool hasLists = false;
    /// Its attackers answer or, if a queen stands there, her rays.
    std::optional<Square> pointed = std::nullopt;
};

/// Where the board of a snapshot goes, leaving room for its labels and its strategy's margins.
Grid boardGrid(const QRectF& room, const Snapshot& snapshot);

/// The board at one step of a search.
void paintBoard(const Painter& draw, const Grid& grid, const Snapshot& snapshot, const BoardOptions& options,
                Motion motion = {});

/// Of a board that is exported by itself.
inline constexpr QSizeF boardFigure(560, 560);
/// Round any other picture.
inline constexpr qreal figureMargin = 14;

/// What `motion` points to must outlive it.
Picture boardPicture(const Snapshot& snapshot, const BoardOptions& options, Motion motion = {});
/// A board with nothing but its queens and its problem's squares.
Picture solutionPicture(const Problem& problem, const Board& board);
Picture familyPicture(const Board& board);

} // namespace queenscope
