#pragma once

#include "app/paint/painter.h"
#include "core/board/problem.h"

#include <QTransform>

// What every picture of a board is made of.
namespace queenscope {

/// Where the squares of a board are.
struct Grid {
    QRectF box;
    int size = 1;
    /// The squares that it is given are those of a search by columns, whose rows run down the board.
    bool isTransposed = false;

    /// The largest board that fits in the middle of `room`.
    static Grid within(const QRectF& room, int size);

    /// Takes a place that was worked out as if rows ran across.
    [[nodiscard]] QPointF turned(QPointF point) const
    {
        return isTransposed ? box.topLeft() + (point - box.topLeft()).transposed() : point;
    }
    [[nodiscard]] QRectF turned(const QRectF& place) const
    {
        return {turned(place.topLeft()), turned(place.bottomRight())};
    }
    [[nodiscard]] Grid upright() const { return {box, size}; }

    [[nodiscard]] qreal cell() const { return box.width() / size; }
    [[nodiscard]] QRectF rectOf(Square square) const;
    [[nodiscard]] QRectF rectOf(Line line) const { return rectOf(line.at(1)).united(rectOf(line.at(size))); }
    /// Small queens overflow their squares a little, to stay queens.
    [[nodiscard]] QRectF queenRect(Square square) const;
    [[nodiscard]] QPointF centreOf(Square square) const { return rectOf(square).center(); }
    [[nodiscard]] std::optional<Square> squareAt(QPointF point) const;
};

/// A board on its way to one of its images.
struct Turning {
    Transform transform = Transform::Identity;
    qreal progress = 1;

    /// The real motion: a turn about the centre, or a flip over the mirror line.
    [[nodiscard]] QTransform matrix(const Grid& grid) const;
};

QColor squareColor(const Theme& theme, Square square);
/// Of the queen who was just taken back.
QColor takenBackColor(const Theme& theme);
void paintSquares(const Painter& draw, const Grid& grid);
/// Row and column numbers, thinned out on a large board. Those of `marked` stand out.
void paintLabels(const Painter& draw, const Grid& grid, std::optional<Line> marked = {});
void paintBlocked(const Painter& draw, const Grid& grid, Square square);
void paintGiven(const Painter& draw, const QRectF& cell);
/// The keyboard's place on a board that is being edited.
void paintFocusSquare(const Painter& draw, const Grid& grid, Square square);
/// The centre of a turn, or the mirror line of a reflection.
void paintPivot(const Painter& draw, const Grid& grid, Transform transform);
/// A whole board in mid-motion. The queens stay upright.
void paintTurning(const Painter& draw, const Grid& grid, const Board& board, Turning turning);

/// A small board. If there is a problem, its given and blocked squares are marked.
void paintThumbnail(const Painter& draw, const Grid& grid, const Board& board, const QColor& queens,
                    const Problem* problem = nullptr);

} // namespace queenscope
