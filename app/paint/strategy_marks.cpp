#include "app/paint/strategy_marks.h"

#include "app/paint/icons.h"

namespace queenscope {
namespace {

constexpr qreal maskRowHeight = 19;

void paintOpenDots(const Easel& easel, const Grid& grid, Line line, Mask open)
{
    for (; open != 0; open = withoutFirst(open)) {
        const QPointF centre = grid.centreOf(line.at(firstPosition(open)));
        if (grid.cell() < 16)
            easel.fill(centredOn(centre, grid.cell() * 0.36, grid.cell() * 0.36), easel.theme().success);
        else
            easel.circle(centre, std::min(grid.cell() * 0.12, 7.0), easel.theme().success);
    }
}

void paintMasks(const Easel& easel, const Grid& grid, const Snapshot& snapshot, const MaskFacts& facts,
                qreal progress, bool showOpen)
{
    if (!facts.current)
        return;
    const Theme& theme = easel.theme();
    const MaskFacts::Masks& masks = *facts.current;
    const bool shifting = facts.previous && snapshot.event.kind == EventKind::Place;
    const qreal lag = shifting ? (1 - progress) * (masks.row - facts.previous->row) : 0;
    QRectF box(grid.box.left(), grid.box.bottom() + 6, grid.box.width(), maskRowHeight - 2);
    const auto row = [&](const QString& name, Mask mask, const QColor& color, qreal shift) {
        easel.text({box.left() - 50, box.top(), 45, box.height()}, Qt::AlignRight, name, type::code.sized(11),
                   color);
        paintBits(easel, box, grid.size, mask, color, shift);
        box.translate(0, maskRowHeight);
    };
    row("cols", masks.columns, theme.accent, 0);
    row("plus", masks.diagPlus, theme.plus, lag);
    row("minus", masks.diagMinus, theme.minus, -lag);
    if (!showOpen)
        return;
    row("open", facts.open, theme.success, 0);
    paintOpenDots(easel, grid, {Axis::Row, masks.row}, facts.open);
}

void paintOpenings(const Easel& easel, const Grid& grid, const OpeningFacts& facts, bool showOpen)
{
    const Theme& theme = easel.theme();
    for (const auto& [line, open] : facts.lines) {
        if (line.axis == Axis::Row && showOpen)
            paintOpenDots(easel, grid, line, open);
        const QPointF middle = grid.centreOf(Square{line.index, line.index});
        const bool row = line.axis == Axis::Row;
        const QPointF centre =
            row ? QPointF(grid.box.right() + 15, middle.y()) : QPointF(middle.x(), grid.box.bottom() + 14);
        const QString count = QString::number(bitCount(open));
        const Type type = type::strong.sized(std::clamp(grid.cell() * 0.6, 9.0, 13.0));
        if (line == facts.chosen) {
            easel.circle(centre, type.size * 0.8, open == 0 ? theme.danger : theme.success);
            easel.label(centre, count, type, theme.onAccent);
        } else if (grid.cell() >= 13) {
            easel.label(centre, count, type, theme.success);
        }
    }
}

void paintRing(const Easel& easel, const Grid& grid, const Snapshot& snapshot, const RingFacts& facts)
{
    const bool failed = snapshot.event.kind == EventKind::Fail;
    const int ring = facts.earlier ? facts.finishedRing : facts.ring;
    if (ring == 0 || snapshot.calls.empty())
        return;
    const qreal width = std::clamp(grid.cell() * 0.06, 1.2, 3.0);
    for (int depth = ring - 1; depth <= ring && 2 * depth < grid.size; ++depth)
        easel.frame(inset(grid.box, depth * grid.cell() - width / 2), width,
                    failed ? easel.theme().danger : easel.theme().success);
    if (!failed || !facts.earlier)
        return;
    const Board board = snapshot.board();
    const Board earlier = image(board, *facts.earlier);
    for (const Square queen : earlier.queens()) {
        if (board.holds(queen))
            continue;
        const QRectF cell = grid.rectOf(queen);
        easel.circle(cell.center(), grid.cell() * 0.43, easel.theme().card,
                     QPen(easel.theme().success, 1.5, Qt::DashLine));
        paintQueen(easel, inset(cell, grid.cell() * 0.15), easel.theme().success);
    }
    paintPivot(easel, grid, *facts.earlier);
}

} // namespace

QMarginsF strategyMargins(const Snapshot& snapshot)
{
    if (std::holds_alternative<MaskFacts>(snapshot.facts))
        return {18, 0, 0, 4 * maskRowHeight};
    if (std::holds_alternative<OpeningFacts>(snapshot.facts))
        return {0, 0, 18, 18};
    return {};
}

void paintStrategyMarks(const Easel& easel, const Grid& grid, const Snapshot& snapshot, qreal progress,
                        bool showOpen)
{
    if (const auto* masks = std::get_if<MaskFacts>(&snapshot.facts))
        paintMasks(easel, grid, snapshot, *masks, progress, showOpen);
    else if (const auto* openings = std::get_if<OpeningFacts>(&snapshot.facts))
        paintOpenings(easel, grid, *openings, showOpen);
    else if (const auto* rings = std::get_if<RingFacts>(&snapshot.facts))
        paintRing(easel, grid, snapshot, *rings);
}

void paintBits(const Easel& easel, const QRectF& box, int size, Mask mask, const QColor& color, qreal shift)
{
    const qreal cell = box.width() / size;
    const Type type = type::code.sized(std::min({12.0, cell + 1, box.height() - 2}));
    const auto paintBit = [&](qreal position, bool set) {
        const QRectF bit =
            QRectF(box.left() + (position - 1) * cell, box.top(), cell - (cell > 4 ? 1 : 0), box.height()) &
            box;
        if (bit.isEmpty())
            return;
        easel.fill(bit, set ? color : easel.theme().chip);
        if (bit.width() >= 7)
            easel.label(bit.center(), set ? "1" : "0", type,
                        set ? easel.theme().onAccent : easel.theme().muted);
    };
    for (int column = 1; column <= size; ++column) {
        if (shift != 0 || !hasBit(mask, column))
            paintBit(column, false);
    }
    for (; mask != 0; mask = withoutFirst(mask))
        paintBit(firstPosition(mask) + shift, true);
}

} // namespace queenscope
