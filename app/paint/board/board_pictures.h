#pragma once

#include "app/paint/board/board_scene.h"

namespace queenscope {

/// Of a board that is exported by itself.
inline constexpr QSizeF boardFigure(560, 560);
/// Round any other picture.
inline constexpr qreal figureMargin = 14;

Picture boardPicture(const Snapshot& snapshot, const BoardOptions& options);
/// A board with nothing but its queens and its problem's squares.
Picture solutionPicture(const Problem& problem, const Board& board);
Picture familyPicture(const Board& board);

} // namespace queenscope
