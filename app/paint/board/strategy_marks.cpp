#include "app/paint/board/strategy_marks.h"

#include "app/paint/icons.h"
#include "core/base/overloaded.h"

#include <QPainterPath>

namespace queenscope {
namespace {

constexpr qreal maskRowHeight = 19;
constexpr qreal jumpMargin = 28;

void paintOpenDots(const Painter& draw, const Grid& grid, Line line, Mask open)
{
    for (; open != 0; open = withoutFirst(open)) {
        const QPointF centre = grid.centreOf(line.at(firstPosition(open)));
        if (grid.cell() < 16)
            draw.fill(centredOn(centre, grid.cell() * 0.36, grid.cell() * 0.36), draw.theme().success);
        else
            draw.circle(centre, std::min(grid.cell() * 0.12, 7.0), draw.theme().success);
    }
}

void paintMasks(const Painter& draw, const Grid& grid, const Snapshot& snapshot, const MaskFacts& facts,
                qreal progress, bool spoilers)
{
    if (!facts.current)
        return;
    const Theme& theme = draw.theme();
    const MaskFacts::Masks& masks = *facts.current;
    const bool shifting = facts.previous && snapshot.event.kind == EventKind::Place;
    const qreal lag = shifting ? (1 - progress) * (masks.row - facts.previous->row) : 0;
    QRectF box(grid.box.left(), grid.box.bottom() + 6, grid.box.width(), maskRowHeight - 2);
    const auto row = [&](const QString& name, Mask mask, const QColor& color, qreal shift) {
        {
            // Beside a board that is filled by columns, the name runs up to its strip.
            const PainterScope scope(draw.painter());
            draw.painter().translate(grid.turned(QPointF(box.left() - 5, box.center().y())));
            draw.painter().rotate(grid.isTransposed ? 90 : 0);
            draw.text({-45, -8, 45, 16}, Qt::AlignRight, draw.numbering().coded(name), type::code.sized(11),
                      color);
        }
        paintBits(draw, box, grid.size, mask, color, shift, &grid);
        box.translate(0, maskRowHeight);
    };
    row("cols", masks.columns, theme.accent, 0);
    row("plus", masks.diagPlus, theme.plus, lag);
    row("minus", masks.diagMinus, theme.minus, -lag);
    if (!spoilers)
        return;
    row("free", facts.open, theme.success, 0);
    paintOpenDots(draw, grid, {Axis::Row, masks.row}, facts.open);
}

void paintOpenings(const Painter& draw, const Grid& grid, const OpeningFacts& facts, bool spoilers)
{
    const Theme& theme = draw.theme();
    for (const auto& [line, open] : facts.lines) {
        if (line.axis == Axis::Row && spoilers)
            paintOpenDots(draw, grid, line, open);
        const QPointF middle = grid.centreOf(Square{line.index, line.index});
        const bool row = line.axis == Axis::Row;
        const QPointF centre = row != grid.isTransposed ? QPointF(grid.box.right() + 15, middle.y())
                                                        : QPointF(middle.x(), grid.box.bottom() + 14);
        const QString count = QString::number(bitCount(open));
        const Type type = type::strong.sized(std::clamp(grid.cell() * 0.6, 9.0, 13.0));
        if (line == facts.chosen) {
            draw.circle(centre, type.size * 0.8, open == 0 ? theme.danger : theme.success);
            draw.label(centre, count, type, theme.onAccent);
        } else if (grid.cell() >= 13) {
            draw.label(centre, count, type, theme.success);
        }
    }
}

/// On each candidate that is still to be tried.
void paintCosts(const Painter& draw, const Grid& grid, const Snapshot& snapshot, const OpeningFacts& facts)
{
    const Theme& theme = draw.theme();
    const qreal radius = std::clamp(grid.cell() * 0.33, 7.0, 24.0);
    bool isNext = true;
    for (const auto [square, ruledOut] : facts.costs) {
        if (contains(snapshot.exhausted, square) || (grid.cell() < 14 && !isNext))
            continue;
        draw.circle(grid.centreOf(square), radius, isNext ? theme.success : theme.card,
                    QPen(theme.success, 1.5));
        const QString text = QString::number(ruledOut);
        draw.label(grid.centreOf(square), text,
                   Painter::fitting(text, type::strong.sized(std::round(radius * 1.1)), 1.7 * radius),
                   std::exchange(isNext, false) ? theme.onAccent : theme.success);
    }
}

/// The squares that no queen attacks, and yet are gone: red in this step, and grey before it.
void paintStruck(const Painter& draw, const Grid& grid, const Snapshot& snapshot, const OpeningFacts& facts)
{
    const Theme& theme = draw.theme();
    const Collisions taken(snapshot.queens);
    const qreal radius = std::clamp(grid.cell() * 0.17, 2.0, 12.0);
    for (const auto& [line, open] : facts.lines) {
        for (const Square square :
             squaresOf(line, snapshot.search.problem.vacant(line) & ~taken.crossing(line) & ~open)) {
            const bool isNew = contains(facts.revisions, square, &OpeningFacts::Revision::square);
            const QPen pen(isNew ? theme.danger : theme.muted, std::max(1.0, radius / 4));
            const QPointF centre = grid.centreOf(square);
            draw.circle(centre, radius, Qt::transparent, pen);
            draw.line(centre + QPointF(-0.7, 0.7) * radius, centre + QPointF(0.7, -0.7) * radius, pen);
        }
    }
    if (snapshot.phase != Phase::Revising)
        return;
    const auto [square, starvedRow] = facts.revisions.back();
    const Line starved{Axis::Row, starvedRow};
    draw.frame(inset(grid.rectOf(starved), -1), 2, theme.marker);
    for (const Square left :
         squaresOf(starved, std::ranges::find(facts.lines, starved, &OpeningFacts::Opening::line)->open)) {
        draw.line(grid.centreOf(square), grid.centreOf(left), QPen(theme.danger, std::max(1.5, radius / 3)));
        draw.circle(grid.centreOf(left), radius, theme.success, QPen(theme.danger, 2));
    }
    draw.rounded(inset(grid.rectOf(square), 1), 4, theme.dangerWash, QPen(theme.danger, 2));
    paintQueen(draw, inset(grid.rectOf(square), grid.cell() * 0.12), theme.danger);
}

/// Beside the board, an arc from the row that ran out to the queen who must move. Those to blame are ringed.
void paintJump(const Painter& draw, const Grid& grid, const Snapshot& snapshot, const BlameFacts::Jump& jump)
{
    const Theme& theme = draw.theme();
    const int beyond = snapshot.search.order == Order::Ascending ? 1 : grid.size;
    const QPointF from(grid.box.right() + 3, grid.upright().centreOf({jump.from, 1}).y());
    const QPointF to(from.x() + 9, grid.upright().centreOf({jump.to == 0 ? beyond : jump.to, 1}).y());
    const qreal bulge = from.x() + jumpMargin + 8;
    QPainterPath arc(grid.turned(from));
    arc.cubicTo(grid.turned(QPointF(bulge, from.y())), grid.turned(QPointF(bulge, to.y())), grid.turned(to));
    draw.painter().strokePath(arc, QPen(theme.danger, 3));
    draw.polygon(
        {grid.turned(to + QPointF(-9, 0)), grid.turned(to + QPointF(3, -7)), grid.turned(to + QPointF(3, 7))},
        theme.danger);
    draw.frame(grid.rectOf(Line{Axis::Row, jump.from}), 2, theme.danger);
    for (const Square queen : snapshot.queens) {
        if (hasBit(jump.blamedRows, queen.row))
            draw.circle(grid.centreOf(queen), grid.cell() * 0.47, theme.dangerWash, QPen(theme.danger, 2));
    }
}

void paintRing(const Painter& draw, const Grid& grid, const Snapshot& snapshot, const RingFacts& facts)
{
    const bool failed = snapshot.event.kind == EventKind::Fail;
    const int ring = facts.earlier ? facts.finishedRing : facts.ring;
    if (ring == 0 || snapshot.calls.empty())
        return;
    const qreal width = std::clamp(grid.cell() * 0.06, 1.2, 3.0);
    for (int depth = ring - 1; depth <= ring && 2 * depth < grid.size; ++depth)
        draw.frame(inset(grid.box, depth * grid.cell() - width / 2), width,
                   failed ? draw.theme().danger : draw.theme().success);
    if (!failed || !facts.earlier)
        return;
    const Board board = snapshot.board();
    const Board earlier = image(board, *facts.earlier);
    for (const Square queen : earlier.queens()) {
        if (board.holds(queen))
            continue;
        const QRectF cell = grid.rectOf(queen);
        draw.circle(cell.center(), grid.cell() * 0.43, draw.theme().card,
                    QPen(draw.theme().success, 1.5, Qt::DashLine));
        paintQueen(draw, inset(cell, grid.cell() * 0.15), draw.theme().success);
    }
    paintPivot(draw, grid, draw.numbering().onBoard(*facts.earlier));
}

} // namespace

QMarginsF strategyMargins(const Snapshot& snapshot)
{
    const QMarginsF across = std::visit(
        Overloaded{[](const MaskFacts&) { return QMarginsF(18, 0, 0, 4 * maskRowHeight); },
                   [](const OpeningFacts&) { return QMarginsF(0, 0, 18, 18); },
                   [](const BlameFacts&) { return QMarginsF(0, 0, jumpMargin, 0); },
                   [](const OneOf<CollisionFacts, ConflictFacts, RingFacts> auto&) { return QMarginsF(); }},
        snapshot.facts);
    return snapshot.search.by == Axis::Row
               ? across
               : QMarginsF(across.top(), across.left(), across.bottom(), across.right());
}

void paintStrategyMarks(const Painter& draw, const Grid& grid, const Snapshot& snapshot, qreal progress,
                        bool spoilers)
{
    std::visit(Overloaded{[&](const MaskFacts& facts) {
                              paintMasks(draw, grid, snapshot, facts, progress, spoilers);
                          },
                          [&](const OpeningFacts& facts) {
                              paintOpenings(draw, grid, facts, spoilers);
                              paintCosts(draw, grid, snapshot, facts);
                              if (rulesOf(snapshot.search.strategy).revises)
                                  paintStruck(draw, grid, snapshot, facts);
                          },
                          [&](const BlameFacts& facts) {
                              if (facts.jump && snapshot.event.kind == EventKind::Backtrack && spoilers)
                                  paintJump(draw, grid, snapshot, *facts.jump);
                          },
                          [&](const RingFacts& facts) { paintRing(draw, grid, snapshot, facts); },
                          [](const OneOf<CollisionFacts, ConflictFacts> auto&) {}},
               snapshot.facts);
}

void paintBits(const Painter& draw, const QRectF& box, int size, Mask mask, const QColor& color, qreal shift,
               const Grid* beside)
{
    const qreal cell = box.width() / size;
    const Type type = type::code.sized(std::min({12.0, cell + 1, box.height() - 2}));
    const auto paintBit = [&](qreal position, bool set) {
        const QRectF bit =
            QRectF(box.left() + (position - 1) * cell, box.top(), cell - (cell > 4 ? 1 : 0), box.height()) &
            box;
        if (bit.isEmpty())
            return;
        const QRectF place = beside != nullptr ? beside->turned(bit) : bit;
        draw.fill(place, set ? color : draw.theme().chip);
        if (bit.width() >= 7)
            draw.label(place.center(), set ? "1" : "0", type,
                       set ? draw.theme().onAccent : draw.theme().muted);
    };
    for (int column = 1; column <= size; ++column) {
        if (shift != 0 || !hasBit(mask, column))
            paintBit(column, false);
    }
    for (; mask != 0; mask = withoutFirst(mask))
        paintBit(firstPosition(mask) + shift, true);
}

} // namespace queenscope
