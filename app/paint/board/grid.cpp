#include "app/paint/board/grid.h"

#include "app/base/wording/words.h"
#include "app/paint/icons.h"

#include <numbers>

namespace queenscope {
namespace {

bool isRotation(Transform transform)
{
    return transform <= Transform::RotateLeft;
}

/// In degrees clockwise: how far a rotation turns, or how the mirror line of a reflection lies.
qreal angleOf(Transform transform)
{
    return pick(transform, 0, 90, 180, -90, 90, 0, 45, -45);
}

} // namespace

Grid Grid::within(const QRectF& room, int size)
{
    const qreal side = std::max(1.0, std::min(room.width(), room.height()));
    return {centredOn(room.center(), side, side), size};
}

QRectF Grid::rectOf(Square square) const
{
    return turned(QRectF(box.left() + (square.column - 1) * cell(), box.top() + (square.row - 1) * cell(),
                         cell(), cell()));
}

QRectF Grid::queenRect(Square square) const
{
    return inset(rectOf(square), cell() > 9 && cell() < 24 ? -cell() * 0.13 : 0);
}

std::optional<Square> Grid::squareAt(QPointF point) const
{
    point = turned(point);
    const Square square{qFloor((point.y() - box.top()) / cell()) + 1,
                        qFloor((point.x() - box.left()) / cell()) + 1};
    return square.isOn(size) ? std::optional(square) : std::nullopt;
}

QTransform Turning::matrix(const Grid& grid) const
{
    const QPointF centre = grid.box.center();
    QTransform matrix = QTransform::fromTranslate(centre.x(), centre.y());
    const qreal angle = angleOf(transform);
    if (isRotation(transform)) {
        // It shrinks just enough for its corners to stay within the board's place.
        const qreal radians = qDegreesToRadians(angle * progress);
        const qreal scale = 1 / (std::abs(std::cos(radians)) + std::abs(std::sin(radians)));
        matrix.rotate(angle * progress).scale(scale, scale);
    } else {
        matrix.rotate(angle).scale(1, std::cos(std::numbers::pi * progress)).rotate(-angle);
    }
    return matrix.translate(-centre.x(), -centre.y());
}

QColor squareColor(const Theme& theme, Square square)
{
    return square.diagPlus() % 2 == 0 ? theme.lightSquare : theme.darkSquare;
}

QColor takenBackColor(const Theme& theme)
{
    return mix(theme.card, theme.muted, 0.72);
}

void paintSquares(const Painter& draw, const Grid& grid)
{
    const Theme& theme = draw.theme();
    // Squares of a pixel or two would only shimmer.
    if (grid.cell() * draw.density() < 3)
        return draw.fill(grid.box, mix(theme.lightSquare, theme.darkSquare, 0.5));
    QPainter& painter = draw.painter();
    const bool upright = !painter.transform().isRotating();
    const CrispScope crisp(painter, upright);
    // A screen can hold tens of thousands of tiny squares, which are quicker as an enlarged picture.
    if (upright && !draw.isVector() && grid.size > 16 && grid.cell() * draw.density() < 8) {
        QImage squares(grid.size, grid.size, QImage::Format_RGB32);
        for (int y = 0; y < grid.size; ++y) {
            for (int x = 0; x < grid.size; ++x)
                squares.setPixel(x, y, ((x + y) % 2 == 0 ? theme.lightSquare : theme.darkSquare).rgb());
        }
        painter.drawImage(grid.box, squares);
        return;
    }
    painter.fillRect(grid.box, theme.lightSquare);
    for (int row = 1; row <= grid.size; ++row) {
        for (int column = 1 + row % 2; column <= grid.size; column += 2)
            painter.fillRect(grid.rectOf(Square{row, column}), theme.darkSquare);
    }
}

void paintLabels(const Painter& draw, const Grid& grid, std::optional<Line> marked)
{
    const Type type = type::body.sized(std::clamp(grid.cell() * 0.55, 9.0, 16.0));
    const int every = grid.cell() >= 14 ? 1 : grid.cell() >= 8.5 ? 2 : grid.cell() >= 4.5 ? 4 : 8;
    for (const Axis axis : {Axis::Row, Axis::Column}) {
        const int markedIndex = marked && marked->axis == axis ? marked->index : -maxSize;
        for (int index = 1; index <= grid.size; ++index) {
            const bool strong = index == markedIndex;
            const bool regular = draw.numbering().of(index) % every == 0 || (index == 1 && every > 2);
            if (!strong && (!regular || std::abs(index - markedIndex) * grid.cell() < 12))
                continue;
            const QPointF centre = grid.centreOf(Square{index, index});
            draw.label((axis == Axis::Row) != grid.isTransposed ? QPointF(grid.box.left() - 13, centre.y())
                                                                : QPointF(centre.x(), grid.box.top() - 12),
                       QString::number(draw.numbering().of(index)),
                       strong ? type::strong.sized(type.size) : type,
                       strong ? draw.theme().ink : draw.theme().muted);
        }
    }
}

void paintBlocked(const Painter& draw, const Grid& grid, Square square)
{
    const QRectF cell = grid.rectOf(square);
    draw.fill(cell, draw.theme().faint);
    if (grid.cell() >= 7)
        draw.hatch(cell, grid.cell() / (grid.cell() >= 24 ? 4 : 2),
                   QPen(draw.theme().muted, std::max(1.0, grid.cell() * 0.035), Qt::SolidLine, Qt::FlatCap));
}

void paintGiven(const Painter& draw, const QRectF& cell)
{
    // On small squares she overlaps her neighbours, and the smallest have room only for her tile.
    const qreal side = cell.width() < 14 ? std::max(6.0, cell.width() * 1.35) : cell.width();
    const QRectF place = centredOn(cell.center(), side, side);
    draw.rounded(inset(place, side * 0.05), side * 0.16, draw.theme().accent);
    if (side * draw.density() >= 12)
        paintQueen(draw, inset(place, side * 0.06), draw.theme().onAccent);
}

void paintFocusSquare(const Painter& draw, const Grid& grid, Square square)
{
    const QRectF around = inset(grid.rectOf(square), -5);
    draw.frame(inset(around, -1), 4.5, draw.theme().card);
    draw.frame(around, 2.5, draw.theme().accent);
}

void paintPivot(const Painter& draw, const Grid& grid, Transform transform)
{
    const QPointF centre = grid.box.center();
    // On an odd board, a queen may stand on the centre.
    if (isRotation(transform) && grid.size % 2 == 1)
        return draw.circle(centre, std::max(7.0, grid.cell() * (grid.cell() < 24 ? 0.8 : 0.52)),
                           Qt::transparent, QPen(draw.theme().success, 2));
    if (isRotation(transform)) {
        draw.circle(centre, 7, draw.theme().card, QPen(draw.theme().success, 2));
        draw.circle(centre, 2.5, draw.theme().success);
        return;
    }
    const qreal radians = qDegreesToRadians(angleOf(transform));
    const QPointF reach =
        QPointF(std::round(std::cos(radians)), std::round(std::sin(radians))) * grid.box.width() / 2;
    draw.line(centre - reach, centre + reach, QPen(draw.theme().success, 2, Qt::DashDotLine, Qt::FlatCap));
}

void paintTurning(const Painter& draw, const Grid& grid, const Board& board, Turning turning)
{
    const QTransform matrix = turning.matrix(grid);
    {
        const PainterScope scope(draw.painter());
        draw.painter().setTransform(matrix, true);
        paintSquares(draw, grid);
    }
    const qreal side = grid.cell() * (isRotation(turning.transform) ? std::sqrt(matrix.determinant()) : 1);
    for (const Square queen : board.queens())
        paintQueen(draw, centredOn(matrix.map(grid.centreOf(queen)), side, side), draw.theme().ink);
    paintPivot(draw, grid, turning.transform);
}

void paintThumbnail(const Painter& draw, const Grid& grid, const Board& board, const QColor& queens,
                    const Problem* problem)
{
    paintSquares(draw, grid);
    if (problem != nullptr) {
        for (const Square square : problem->blocked())
            paintBlocked(draw, grid, square);
    }
    for (const Square queen : board.queens()) {
        if (problem != nullptr && problem->isGiven(queen))
            paintGiven(draw, grid.rectOf(queen));
        else
            paintQueen(draw, grid.queenRect(queen), queens);
    }
}

} // namespace queenscope
