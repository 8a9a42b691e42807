#include "app/paint/board/board_scene.h"

#include "app/base/wording/words.h"
#include "app/paint/board/strategy_marks.h"
#include "app/paint/icons.h"

namespace queenscope {
namespace {

/// Below this size of square the Diag+ and Diag− numbers drop out.
constexpr qreal numberedCell = 33;

class BoardPainter {
public:
    BoardPainter(const Painter& draw, const Grid& grid, const Snapshot& snapshot, const BoardOptions& options)
        : m_draw(draw), m_theme(draw.theme()), m_grid(grid), m_snapshot(snapshot), m_options(options),
          m_taken(snapshot.queens),
          m_line(snapshot.closedLine ? snapshot.closedLine : snapshot.workingLine()), m_cell(grid.cell())
    {
        m_clashes = snapshot.clashingPairs();
        for (const Square queen : snapshot.queens)
            m_queens.at(queen.row - 1) |= bitAt(queen.column);
        for (const Attack& attack : m_clashes) {
            markAttacker(attack.queen);
            markAttacker(attack.target);
        }
        for (const Attack& attack : snapshot.attacks)
            markAttacker(attack.queen);
    }

    void paint() const
    {
        paintGround();
        paintLabels(m_draw, m_grid, m_line);
        if (m_options.rays && m_clashes.empty()) {
            for (const Square queen : m_snapshot.queens) {
                if (m_options.raysOnlyOf.value_or(queen) == queen)
                    paintRays(queen);
            }
        }
        paintStrategyMarks(m_draw, m_grid, m_snapshot,
                           m_options.motion.square ? m_options.motion.progress : 1, m_options.spoilers);
        paintTried();
        paintEvent();
        paintAttacks();
        paintNumbers();
        paintQueens();
    }

private:
    [[nodiscard]] bool is(EventKind kind) const { return m_snapshot.event.kind == kind; }
    [[nodiscard]] qreal stroke(qreal share, qreal least, qreal most) const
    {
        return std::clamp(m_cell * share, least, most);
    }

    /// A search never tries a row twice, so those that it has filled are drawn quietly. A person may.
    [[nodiscard]] bool isFinished(int row) const
    {
        return !m_snapshot.calls.empty() && hasBit(m_taken.taken(Axis::Row), row);
    }

    [[nodiscard]] bool isShaded(Square square) const
    {
        return m_options.shading && !is(EventKind::Solution) && m_taken.attacks(square) &&
               !holdsQueen(square) && !isFinished(square.row);
    }

    /// A square has one tint at most, so that they never blend.
    [[nodiscard]] QColor groundOf(Square square) const
    {
        const QColor color = squareColor(m_theme, square);
        if (is(EventKind::Solution))
            return mix(color, m_theme.success, 0.09);
        if (isShaded(square))
            return shadedColor(m_theme, square);
        const bool onLine = m_line && m_line->at(m_line->positionOf(square)) == square;
        return onLine ? mix(color, m_snapshot.closedLine ? m_theme.dangerWash : m_theme.markerWash, 0.75)
                      : color;
    }

    void paintGround() const
    {
        for (int row = 1; row <= m_grid.size; ++row) {
            const CrispScope crisp(m_draw.painter());
            for (Square square{row, 1}; square.column <= m_grid.size; ++square.column) {
                // Shaded squares are nearly of one tone, so a seam keeps them apart.
                const qreal seam = m_cell > 24 && isShaded(square) ? 0.8 : 0;
                if (seam > 0)
                    m_draw.fill(m_grid.rectOf(square), m_theme.darkSquare);
                m_draw.fill(inset(m_grid.rectOf(square), seam), groundOf(square));
            }
        }
        // Shaded squares may be as dark as the card.
        m_draw.frame(inset(m_grid.box, -0.5), 1, m_theme.darkSquare);
        for (const Square square : m_snapshot.search.problem.blocked())
            paintBlocked(m_draw, m_grid, square);
        const QColor frame = is(EventKind::Solution) ? m_theme.success
                             : m_snapshot.closedLine ? m_theme.danger
                                                     : m_theme.marker;
        if (is(EventKind::Solution) || m_line)
            m_draw.frame(inset(m_line ? m_grid.rectOf(*m_line) : m_grid.box, -1),
                         m_line ? stroke(0.04, 1, 2) : 3, frame);
    }

    /// From the queen to the edge of the board, in stretches that are fainter over finished rows.
    void paintRay(Square queen, Along along, int down, int right, qreal reach) const
    {
        int length = 0;
        while (Square{queen.row + (length + 1) * down, queen.column + (length + 1) * right}.isOn(m_grid.size))
            ++length;
        const auto isFaint = [&](int i) { return isFinished(queen.row + i * down); };
        const QPointF origin = m_grid.centreOf(queen);
        const QPointF unit = QPointF(right, down) * m_cell;
        // The diagonals are what a beginner overlooks, so they are the strongest marks after the queens.
        const bool diagonal = down != 0 && right != 0;
        QPen pen = m_theme.penOf(along, diagonal ? stroke(0.055, 1, 7) : stroke(0.032, 1, 4));
        const QColor full = pen.color();
        qreal strength = std::clamp(m_cell / 50 + 0.25, 0.4, 1.0) * (diagonal ? 1 : 0.6);
        // Where rays are thin there are hundreds, and lines one pixel wide are many times quicker to draw.
        if (const qreal pixels = pen.widthF() * m_draw.density(); pixels < 2.3) {
            strength = std::min(0.95, strength * std::sqrt(pixels));
            pen = m_theme.penOf(along, 0);
        }
        const CrispScope crisp(m_draw.painter(), pen.isCosmetic() || !diagonal);
        const qreal end = (length + 0.5) * reach;
        for (int first = 1; first <= length && first - 0.5 < end;) {
            int last = first;
            while (last < length && isFaint(last + 1) == isFaint(first))
                ++last;
            const qreal opacity = isFaint(first) ? strength * 0.48 : strength;
            const QColor ground = groundOf({queen.row + first * down, queen.column + first * right});
            // Qt hands translucent lines to other threads, and waiting for those costs more than the line.
            pen.setColor(mix(ground, full, opacity));
            const QPointF from = origin + unit * (first == 1 ? 0.38 : first - 0.5);
            const QPointF to = origin + unit * std::min(last + 0.5, end);
            m_draw.line(from, to, pen);
            first = last + 1;
        }
    }

    void paintRays(Square queen) const
    {
        const QueenMotion& motion = m_options.motion;
        const qreal reach = motion.arriving && motion.square == queen ? motion.progress : 1;
        for (const int down : {-1, 1}) {
            if (!isFinished(queen.row) && !is(EventKind::Solution))
                paintRay(queen, Along::Row, 0, down, reach);
            paintRay(queen, Along::Column, down, 0, reach);
            paintRay(queen, Along::DiagPlus, down, -down, reach);
            paintRay(queen, Along::DiagMinus, down, down, reach);
        }
    }

    void paintNumbers() const
    {
        if (!m_options.numbers || m_cell < numberedCell)
            return;
        for (int row = 1; row <= m_grid.size; ++row) {
            for (const Square square :
                 squaresOf({Axis::Row, row}, m_snapshot.search.problem.vacant({Axis::Row, row}))) {
                if (m_cell >= 50 || !(plateOf(square) || holdsQueen(square)))
                    paintNumbersOf(square);
            }
        }
    }

    /// The colour of the plate that marks a square, if it has one.
    [[nodiscard]] std::optional<QColor> plateOf(Square square) const
    {
        if (m_snapshot.event.hasSquare() && m_snapshot.event.square == square && !is(EventKind::Backtrack))
            return is(EventKind::Reject) ? m_theme.dangerWash : m_theme.accentWash;
        return isAttacker(square) || (is(EventKind::Backtrack) && m_snapshot.event.square == square)
                   ? std::optional(m_theme.card)
                   : std::nullopt;
    }

    /// Each number sits in a corner that its own diagonal runs through, and covers the ray there.
    void paintNumbersOf(Square square) const
    {
        const Type type = m_draw.legible(type::body.sized(stroke(0.175, 9, 15)));
        const QRectF cell = inset(m_grid.rectOf(square), 1.5);
        const Line row{Axis::Row, square.row};
        for (const Along along : {Along::DiagPlus, Along::DiagMinus}) {
            const bool plus = along == Along::DiagPlus;
            const QString text = withSign(lineNumber(m_draw.numbering().of(square), along));
            const QRectF box(cell.left(), plus ? cell.bottom() - type.size - 1 : cell.top(),
                             Painter::width(text, type) + 3, type.size + 1);
            if (hasBit(plus ? m_taken.onDiagPlus(row) : m_taken.onDiagMinus(row), square.column))
                m_draw.fill(box, plateOf(square).value_or(groundOf(square)));
            m_draw.label(box.center(), text, type, m_theme.colorOf(along));
        }
    }

    [[nodiscard]] bool holdsQueen(Square square) const
    {
        return hasBit(m_queens.at(square.row - 1), square.column);
    }

    void paintLink(const Attack& attack, qreal width, qreal shortBy) const
    {
        const QPointF from = m_grid.centreOf(attack.queen);
        const QPointF to = m_grid.centreOf(attack.target);
        const QPointF unit = (to - from) / QLineF(from, to).length();
        m_draw.line(from + unit * m_cell * 0.36, to - unit * m_cell * shortBy,
                    QPen(m_theme.danger, width, Qt::SolidLine, Qt::FlatCap));
    }

    void paintPlate(Square square, const QColor& fill, const QColor& outline,
                    Qt::PenStyle style = Qt::SolidLine) const
    {
        m_draw.rounded(inset(m_grid.rectOf(square), m_cell > 16 ? 0 : -1.5), std::min(m_cell * 0.08, 4.0),
                       fill, QPen(outline, stroke(0.04, 1.4, 3), style));
    }

    void paintTried() const
    {
        const qreal radius = stroke(0.1, 1.8, 8);
        for (const Square square : m_snapshot.rejected)
            m_draw.cross(m_grid.centreOf(square), radius, m_theme.danger);
        for (const Attack& attack : m_snapshot.closedBy)
            m_draw.cross(m_grid.centreOf(attack.target), radius, m_theme.danger);
        // The same triangle as a finished subtree has in the tree.
        for (const Square square : m_snapshot.exhausted) {
            const QPointF at = m_grid.centreOf(square);
            m_draw.polygon({at + QPointF(0, -1.6) * radius, at + QPointF(1.7, 1.3) * radius,
                            at + QPointF(-1.7, 1.3) * radius},
                           m_theme.muted);
        }
        for (const Square queen : m_snapshot.queens) {
            if (isAttacker(queen))
                paintPlate(queen, m_theme.card, m_theme.danger);
        }
    }

    void paintAttacks() const
    {
        const qreal thin = stroke(0.04, 1.1, 2.4);
        for (const Attack& attack : m_snapshot.closedBy) {
            if (!is(EventKind::Reject) || attack.target != m_snapshot.event.square)
                paintLink(attack, thin, 0.17);
        }
        for (const Attack& attack : m_snapshot.attacks)
            paintLink(attack, stroke(0.085, 2, 9), 0.3);

        // Queens in one line attack in every pair; joining neighbours shows the same with far less ink.
        for (auto attack = m_clashes.begin(); attack != m_clashes.end(); ++attack) {
            const auto sameTarget = [&](const Attack& other) { return other.target == attack->target; };
            const auto end = std::find_if_not(attack, m_clashes.end(), sameTarget);
            const auto nearer = [&](const Attack& other) {
                return other.along == attack->along &&
                       (other.queen < attack->target) == (attack->queen < attack->target) &&
                       (other.queen < attack->target) == (attack->queen < other.queen);
            };
            if (std::none_of(attack + 1, end, nearer))
                paintLink(*attack, thin * 1.8, 0.36);
        }
    }

    void paintEvent() const
    {
        const Square square = m_snapshot.event.square;
        if (is(EventKind::Reject)) {
            paintPlate(square, m_theme.dangerWash, m_theme.danger);
            paintQueen(m_draw, inset(m_grid.rectOf(square), m_cell * 0.1), m_theme.danger);
        } else if (is(EventKind::Place)) {
            paintPlate(square, m_theme.accentWash, m_theme.accent);
            if (m_snapshot.phase == Phase::Testing)
                paintQueen(m_draw, inset(m_grid.rectOf(square), m_cell * 0.1), m_theme.accent);
        } else if (is(EventKind::Backtrack)) {
            paintPlate(square, m_theme.card, m_theme.muted, Qt::DotLine);
            paintQueen(m_draw, m_grid.rectOf(square), takenBackColor(m_theme));
        }
        if (const auto queen = m_snapshot.nextToMove(); queen && m_snapshot.closedLine && m_options.spoilers)
            paintPlate(*queen, Qt::transparent, m_theme.ink, Qt::DashLine);
    }

    void paintQueens() const
    {
        const QueenMotion& motion = m_options.motion;
        const bool moving = motion.square && motion.progress < 1;
        const bool sound = m_snapshot.clashes.empty() || m_snapshot.search.problem.isSound();
        for (const Square queen : m_snapshot.queens) {
            const QRectF cell = m_grid.rectOf(queen);
            if (m_snapshot.search.problem.isGiven(queen) && sound)
                paintGiven(m_draw, inset(cell, isAttacker(queen) ? m_cell * 0.13 : 0));
            else if (!moving || motion.square != queen)
                paintQueen(m_draw, m_grid.queenRect(queen), m_theme.ink);
        }
        if (moving) {
            const qreal lifted = motion.arriving ? 1 - motion.progress : motion.progress;
            const PainterScope scope(m_draw.painter());
            m_draw.painter().setOpacity(1 - lifted);
            paintQueen(m_draw,
                       inset(m_grid.rectOf(*motion.square), -m_cell * 0.2 * lifted)
                           .translated(0, -m_cell * 0.45 * lifted),
                       m_theme.ink);
        }
    }

    void markAttacker(Square queen) { m_attackers.at(queen.row - 1) |= bitAt(queen.column); }
    [[nodiscard]] bool isAttacker(Square square) const
    {
        return hasBit(m_attackers.at(square.row - 1), square.column);
    }

    const Painter& m_draw;
    const Theme& m_theme;
    const Grid& m_grid;
    const Snapshot& m_snapshot;
    const BoardOptions& m_options;
    Collisions m_taken;
    std::optional<Line> m_line;
    qreal m_cell;
    std::span<const Attack> m_clashes;
    std::array<Mask, maxSize> m_queens{}; // by row
    std::array<Mask, maxSize> m_attackers{};
};

} // namespace

Grid boardGrid(const QRectF& room, const Snapshot& snapshot)
{
    return Grid::within(room.marginsRemoved(strategyMargins(snapshot) + QMarginsF(28, 28, 12, 12)),
                        snapshot.size());
}

void paintBoard(const Painter& draw, const Grid& grid, const Snapshot& snapshot, const BoardOptions& options)
{
    BoardPainter(draw, grid, snapshot, options).paint();
}

} // namespace queenscope
