#pragma once

#include "app/paint/board/board_scene.h"

namespace queenscope {

/// How a queen is drawn. Between two moments, each of these goes from one value to the other.
struct Pose {
    QColor crown;
    /// That of her plate, if she has no ring.
    QColor ring;
    /// From 0, when she stands, to 1.
    qreal lift = 0;
    qreal opacity = 1;
};

/// What the board makes of a snapshot: the one thing that is strong, and what steps back for it.
struct BoardMoment {
    BoardMoment(const Snapshot& shown, const BoardOptions& options);

    [[nodiscard]] bool stands(Square square) const { return contains(snapshot.queens, square); }
    /// Of the queen who stands there, or else of the actor. Where there is neither, she cannot be seen.
    [[nodiscard]] Pose poseAt(Square square, const Theme& theme) const;

    const Snapshot& snapshot;
    std::optional<Square> pointed;
    bool isSolved;
    /// The line that is being filled.
    std::optional<Line> band;
    /// The queen who is tried, placed or taken back.
    std::optional<Square> actor;
    std::optional<Square> mustMove;
    /// Its whole line is lit.
    std::optional<Attack> collision;
    /// Any others. They are thinner.
    std::vector<Attack> links;
    std::vector<Square> crosses;
};

} // namespace queenscope
