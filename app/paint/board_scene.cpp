#include "app/paint/board_scene.h"

#include "app/paint/icons.h"
#include "app/paint/strategy_marks.h"
#include "core/notation/number.h"

#include <algorithm>
#include <cmath>

namespace queenscope {
namespace {

/// Below this size of square the Diag+ and Diag− numbers drop out.
constexpr qreal numberedCell = 33;

class BoardPainter {
public:
    BoardPainter(const Easel& easel, const Grid& grid, const Snapshot& snapshot, const BoardOptions& options)
        : m_easel(easel), m_theme(easel.theme()), m_grid(grid), m_snapshot(snapshot), m_options(options),
          m_taken(snapshot.queens),
          m_line(snapshot.closedLine ? snapshot.closedLine : snapshot.workingLine()), m_cell(grid.cell())
    {
        if (!snapshot.clashes.empty()) {
            m_clashes = snapshot.clashes;
        } else if (const auto* full = std::get_if<ConflictFacts>(&snapshot.facts);
                   full != nullptr && snapshot.event.kind == EventKind::Fail) {
            m_clashes = full->conflicts;
        }
    }

    void paint() const
    {
        paintGround();
        paintLabels(m_easel, m_grid, m_line);
        if (m_options.rays && m_clashes.empty()) {
            for (const Square queen : m_snapshot.queens)
                paintRays(queen);
        }
        if (m_options.numbers && m_cell >= numberedCell)
            paintNumbers();
        paintStrategyMarks(m_easel, m_grid, m_snapshot,
                           m_options.motion.square ? m_options.motion.progress : 1);
        paintAttacks();
        paintEvent();
        paintQueens();
    }

private:
    [[nodiscard]] bool is(EventKind kind) const { return m_snapshot.event.kind == kind; }
    [[nodiscard]] qreal stroke(qreal share, qreal least, qreal most) const
    {
        return std::clamp(m_cell * share, least, most);
    }

    [[nodiscard]] QColor groundOf(Square square) const
    {
        QColor color = squareColor(m_theme, square);
        if (is(EventKind::Solution))
            return mix(color, m_theme.success, 0.09);
        const bool onLine = m_line && m_line->at(m_line->positionOf(square)) == square;
        if (onLine)
            color = mix(color, m_snapshot.closedLine ? m_theme.danger : m_theme.marker, 0.17);
        if (m_options.shading && !hasBit(m_taken.taken(Axis::Row), square.row) && m_taken.attacks(square))
            color = mix(color, m_theme.shade, onLine ? 0.2 : 0.28);
        return color;
    }

    void paintGround() const
    {
        QPainter& painter = m_easel.painter();
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (int row = 1; row <= m_grid.size; ++row) {
            for (int column = 1; column <= m_grid.size; ++column)
                painter.fillRect(m_grid.rectOf(Square{row, column}), groundOf({row, column}));
        }
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Square square : m_snapshot.search.problem.blocked())
            paintBlocked(m_easel, m_grid, square);
        const QColor frame = is(EventKind::Solution) ? m_theme.success
                             : m_snapshot.closedLine ? m_theme.danger
                                                     : m_theme.marker;
        if (is(EventKind::Solution) || m_line) {
            m_easel.rounded(m_line ? m_grid.rectOf(*m_line) : m_grid.box, 1, Qt::transparent,
                            QPen(frame, m_line ? stroke(0.04, 1, 2) : 3));
        }
    }

    /// From the queen to the edge of the board, in stretches that are fainter over finished rows.
    void paintRay(Square queen, Along along, int down, int right, qreal reach) const
    {
        int length = 0;
        while (Square{queen.row + (length + 1) * down, queen.column + (length + 1) * right}.isOn(m_grid.size))
            ++length;
        const auto isFinished = [&](int i) { return hasBit(m_taken.taken(Axis::Row), queen.row + i * down); };
        const QPointF origin = m_grid.centreOf(queen);
        const QPointF unit = QPointF(right, down) * m_cell;
        QPen pen = m_theme.penOf(along, stroke(0.045, 1, 2.8));
        const qreal strength = std::clamp(m_cell / 60 + 0.22, 0.36, 0.72);
        const qreal end = (length + 0.5) * reach;
        for (int first = 1; first <= length && first - 0.5 < end;) {
            int last = first;
            while (last < length && isFinished(last + 1) == isFinished(first))
                ++last;
            pen.setColor(faded(m_theme.colorOf(along), isFinished(first) ? strength * 0.3 : strength));
            m_easel.line(origin + unit * (first == 1 ? 0.38 : first - 0.5),
                         origin + unit * std::min(last + 0.5, end), pen);
            first = last + 1;
        }
    }

    void paintRays(Square queen) const
    {
        const QueenMotion& motion = m_options.motion;
        const qreal reach = motion.arriving && motion.square == queen ? motion.progress : 1;
        for (const int down : {-1, 1}) {
            paintRay(queen, Along::Column, down, 0, reach);
            paintRay(queen, Along::DiagPlus, down, -down, reach);
            paintRay(queen, Along::DiagMinus, down, down, reach);
        }
    }

    /// Each number sits in a corner that its own diagonal runs through.
    [[nodiscard]] QRectF numberBox(Square square, Along along, const QString& text, Type type) const
    {
        const QRectF cell = inset(m_grid.rectOf(square), 1.5);
        const QSizeF size(Easel::width(text, type) + 3, type.size + 1);
        return along == Along::DiagPlus ? QRectF({cell.left(), cell.bottom() - size.height()}, size)
                                        : QRectF(cell.topLeft(), size);
    }

    void paintNumbers() const
    {
        const Type type = type::body.sized(stroke(0.19, 9, 14));
        for (int row = 1; row <= m_grid.size; ++row) {
            const Line line{Axis::Row, row};
            for (int column = 1; column <= m_grid.size; ++column) {
                const Square square{row, column};
                if (!hasBit(m_snapshot.search.problem.vacant(line), column) ||
                    (m_cell < 70 && holdsQueen(square)))
                    continue;
                for (const Along along : {Along::DiagPlus, Along::DiagMinus}) {
                    const QString text = fromUtf8(withSign(lineNumber(square, along)));
                    const QRectF box = numberBox(square, along, text, type);
                    if (hasBit(along == Along::DiagPlus ? m_taken.onDiagPlus(line)
                                                        : m_taken.onDiagMinus(line),
                               column))
                        m_easel.fill(box, groundOf(square));
                    m_easel.label(box.center(), text, type, m_theme.colorOf(along));
                }
            }
        }
    }

    [[nodiscard]] bool holdsQueen(Square square) const
    {
        return std::ranges::find(m_snapshot.queens, square) != m_snapshot.queens.end();
    }

    void paintLink(const Attack& attack, qreal width, qreal opacity, qreal shortBy) const
    {
        const QPointF from = m_grid.centreOf(attack.queen);
        const QPointF to = m_grid.centreOf(attack.target);
        const QPointF unit = (to - from) / QLineF(from, to).length();
        m_easel.line(from + unit * m_cell * 0.4, to - unit * m_cell * shortBy,
                     QPen(faded(m_theme.danger, opacity), width, Qt::SolidLine, Qt::FlatCap));
    }

    void paintHalo(Square queen, const QPen& pen) const
    {
        m_easel.circle(m_grid.centreOf(queen), std::max(m_cell * 0.47, 4.5), m_theme.card, pen);
    }

    void paintAttacks() const
    {
        const qreal bold = stroke(0.075, 2, 5.5);
        const qreal thin = stroke(0.04, 1.1, 2.4);
        const QPen ring(m_theme.danger, stroke(0.04, 1.4, 3));
        for (const Attack& attack : m_snapshot.closedBy) {
            paintLink(attack, thin, 0.85, 0.17);
            m_easel.cross(m_grid.centreOf(attack.target), stroke(0.1, 1.8, 8), m_theme.danger);
        }
        for (const Square square : m_snapshot.rejected)
            m_easel.cross(m_grid.centreOf(square), stroke(0.1, 1.8, 8), m_theme.danger);
        for (const Attack& attack : m_snapshot.attacks)
            paintLink(attack, bold, 1, 0);

        // Queens in one line attack in every pair; joining neighbours shows the same with far less ink.
        std::vector<Square> ringed;
        for (auto attack = m_clashes.begin(); attack != m_clashes.end(); ++attack) {
            const auto sameTarget = [&](const Attack& other) { return other.target == attack->target; };
            const auto end = std::find_if_not(attack, m_clashes.end(), sameTarget);
            const auto nearer = [&](const Attack& other) {
                return other.along == attack->along &&
                       (other.queen < attack->target) == (attack->queen < attack->target) &&
                       (other.queen < attack->target) == (attack->queen < other.queen);
            };
            if (std::none_of(attack + 1, end, nearer))
                paintLink(*attack, thin * 1.4, 0.9, 0.4);
            ringed.insert(ringed.end(), {attack->queen, attack->target});
        }
        for (const Attack& attack : m_snapshot.attacks)
            ringed.push_back(attack.queen);
        std::ranges::sort(ringed);
        ringed.erase(std::unique(ringed.begin(), ringed.end()), ringed.end());
        for (const Square queen : ringed)
            paintHalo(queen, ring);
    }

    void paintEvent() const
    {
        const QRectF cell = m_grid.rectOf(m_snapshot.event.square);
        const QRectF plate = inset(cell, m_cell > 16 ? m_cell * 0.04 : -1);
        const qreal width = stroke(0.045, 1.4, 3);
        if (is(EventKind::Reject)) {
            m_easel.rounded(plate, m_cell * 0.08, m_theme.dangerWash, QPen(m_theme.danger, width));
            paintQueen(m_easel, inset(cell, m_cell * 0.1), m_theme.danger);
        } else if (is(EventKind::Place)) {
            m_easel.rounded(plate, m_cell * 0.08, m_theme.accentWash, QPen(m_theme.accent, width));
        } else if (is(EventKind::Backtrack)) {
            m_easel.rounded(plate, m_cell * 0.08, m_theme.card,
                            QPen(m_theme.muted, width * 0.8, Qt::DashLine));
            paintQueen(m_easel, cell, mix(m_theme.card, m_theme.faint, 0.7));
        }
        if (const auto queen = m_snapshot.lastPlaced();
            queen && m_snapshot.closedLine && m_options.spoilers) {
            m_easel.rounded(inset(m_grid.rectOf(*queen), m_cell > 16 ? 0 : -2), m_cell * 0.08,
                            Qt::transparent, QPen(m_theme.ink, width * 0.8, Qt::DashLine));
        }
    }

    void paintQueens() const
    {
        const QueenMotion& motion = m_options.motion;
        const bool moving = motion.square && motion.progress < 1;
        for (const Square queen : m_snapshot.queens) {
            const QRectF cell = m_grid.rectOf(queen);
            if (m_snapshot.search.problem.isGiven(queen) && m_snapshot.clashes.empty())
                paintGiven(m_easel, inset(cell, isAttacker(queen) ? m_cell * 0.13 : 0));
            else if (!moving || motion.square != queen)
                paintQueen(m_easel, cell, m_theme.ink);
        }
        if (moving) {
            const qreal lifted = motion.arriving ? 1 - motion.progress : motion.progress;
            const PainterScope scope(m_easel.painter());
            m_easel.painter().setOpacity(1 - lifted);
            paintQueen(m_easel,
                       inset(m_grid.rectOf(*motion.square), -m_cell * 0.2 * lifted)
                           .translated(0, -m_cell * 0.45 * lifted),
                       m_theme.ink);
        }
    }

    [[nodiscard]] bool isAttacker(Square queen) const
    {
        return std::ranges::find(m_snapshot.attacks, queen, &Attack::queen) != m_snapshot.attacks.end();
    }

    const Easel& m_easel;
    const Theme& m_theme;
    const Grid& m_grid;
    const Snapshot& m_snapshot;
    const BoardOptions& m_options;
    Collisions m_taken;
    std::optional<Line> m_line;
    qreal m_cell;
    std::span<const Attack> m_clashes;
};

} // namespace

Grid boardGrid(const QRectF& room, const Snapshot& snapshot)
{
    return Grid::within(room.marginsRemoved(strategyMargins(snapshot) + QMarginsF(28, 28, 12, 12)),
                        snapshot.size());
}

void paintBoard(const Easel& easel, const Grid& grid, const Snapshot& snapshot, const BoardOptions& options)
{
    BoardPainter(easel, grid, snapshot, options).paint();
}

} // namespace queenscope
