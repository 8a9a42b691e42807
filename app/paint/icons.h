#pragma once

#include "app/paint/painter.h"

// The queen and the icons are paths of our own, because glyphs and icon themes differ between machines.
namespace queenscope {

enum class Icon : std::uint8_t {
    None,
    Play,
    Pause,
    Step,
    StepBack,
    NextSolution,
    Plus,
    Minus,
    Menu,
    Close,
    Queen,
    Block,
    RotateLeft,
    RotateRight,
    Reflect,
};

/// Fits a square of 18 units.
void paintIcon(const Painter& draw, Icon icon, QPointF centre, const QColor& color);

void paintTickBox(const Painter& draw, QPointF centre, bool ticked, bool enabled);
/// A queen for the square `cell`. Where that is too small for a crown, a dot.
void paintQueen(const Painter& draw, const QRectF& cell, const QColor& color);

} // namespace queenscope
