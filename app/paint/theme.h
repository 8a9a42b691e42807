#pragma once

#include "core/board/square.h"

#include <QColor>
#include <QFont>
#include <QPalette>
#include <QPen>

#include <array>

namespace queenscope {

/// A size and weight of text. Sizes, like all lengths in a scene, are pixels of a 1280×720 window.
struct Type {
    enum class Face : std::uint8_t { Regular, Strong, Mono, MonoStrong };

    qreal size = 13;
    Face face = Face::Regular;

    [[nodiscard]] constexpr Type sized(qreal other) const { return {other, face}; }
};

namespace type {
inline constexpr Type caption{11};
inline constexpr Type heading{11, Type::Face::Strong};
inline constexpr Type body{13};
inline constexpr Type strong{13, Type::Face::Strong};
inline constexpr Type figure{16, Type::Face::Strong};
inline constexpr Type sentence{18};
inline constexpr Type code{14, Type::Face::Mono};
inline constexpr Type codeStrong{14, Type::Face::MonoStrong};
} // namespace type

namespace space {
inline constexpr int gap = 10;
inline constexpr int padding = 12;
inline constexpr int titleHeight = 30;
inline constexpr int controlHeight = 30;
inline constexpr int radius = 7;
} // namespace space

struct Theme {
    QColor window;
    QColor card;
    QColor border;
    QColor chip;
    QColor ink;
    QColor muted;
    QColor faint; // lines and shapes, never text
    QColor accent;
    QColor accentWash;
    QColor onAccent; // text on any strong colour
    QColor plus;
    QColor minus;
    QColor danger;
    QColor dangerWash;
    QColor success;
    QColor marker;
    QColor markerWash;
    QColor lightSquare;
    QColor darkSquare;
    /// The light and the dark squares of the line that is being filled.
    QColor lightBand;
    QColor darkBand;
    QColor attackedSquare;
    QColor solvedSquare;
    QColor shade; // of an attacked square, which differs from a dark one in lightness too
    QColor plusRay;
    QColor minusRay;
    /// Of the lines of charts.
    std::array<QColor, 13> series;

    static Theme light();
    static Theme dark();

    /// For text, and for lines.
    [[nodiscard]] QColor colorOf(Along along) const;
    [[nodiscard]] QColor rayOf(Along along) const;
    [[nodiscard]] QPalette palette() const;
};

QFont fontOf(Type type);
/// Loads the folder `fonts` beside the program, which a package has if its system lacks our fonts. The
/// application object must exist.
void addBundledFonts();

/// `amount` of `over` on top of `base`.
QColor mix(const QColor& base, const QColor& over, qreal amount);
QColor faded(QColor color, qreal opacity);

/// In either theme, so that a projector gives no light.
inline constexpr QColor blankScreenColor(0, 0, 0);

} // namespace queenscope
