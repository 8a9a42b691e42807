#include "app/paint/board/board_scene.h"

#include "app/base/wording/language.h"
#include "app/paint/board/board_moment.h"
#include "app/paint/board/strategy_marks.h"
#include "app/paint/icons.h"

namespace queenscope {

namespace {

/// Below these sizes of square, the Diag+ and Diag− numbers drop out, and so does the plate under a queen.
constexpr qreal numberedCell = 33;
constexpr qreal platedCell = 20;
constexpr qreal plateRadius = 0.42;

/// From 0 to 1, gently, while the time goes from `start` to `end`.
qreal during(qreal time, qreal start, qreal end)
{
    const qreal share = std::clamp((time - start) / (end - start), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

template <typename Value>
Value partWay(const Value& from, const Value& to, qreal share)
{
    return from + (to - from) * share;
}

/// Paints the board between two moments, which are the same when it is at rest. What the earlier has alone
/// leaves, the queen on trial slides, and then what the later has alone arrives.
class BoardPainter {
public:
    BoardPainter(const Painter& draw, const Grid& grid, const BoardMoment& from, const BoardMoment& to,
                 const BoardOptions& options, qreal time)
        : m_draw(draw), m_theme(draw.theme()), m_grid(grid), m_from(from), m_to(to), m_snapshot(to.snapshot),
          m_options(options), m_taken(m_snapshot.queens), m_cell(grid.cell()), m_time(during(time, 0, 1)),
          m_slides(from.actor && to.actor && from.actor != to.actor && !from.stands(*from.actor) &&
                   to.snapshot.event.kind != EventKind::Backtrack &&
                   (from.actor->row == to.actor->row || from.actor->column == to.actor->column)),
          m_leaving(1 - during(time, 0, 0.4)), m_arriving(during(time, m_slides ? 0.4 : 0.15, 1))
    {
    }

    void paint() const
    {
        paintGround();
        paintLabels(m_draw, m_grid, m_to.band);
        paintAllRays();
        paintStrategyMarks(m_draw, m_grid, m_snapshot, m_time, m_options.spoilers);
        paintLinks();
        paintTried();
        paintNumbers();
        paintQueens();
    }

private:
    [[nodiscard]] qreal stroke(qreal share, qreal least, qreal most) const
    {
        return std::clamp(m_cell * share, least, most);
    }

    /// How much there is of something that the earlier and the later moment may have.
    [[nodiscard]] qreal presence(bool before, bool after) const
    {
        return after ? (before ? 1 : m_arriving) : before ? m_leaving : 0;
    }

    /// Calls `visit(item, presence)` for what either moment has in a list.
    template <typename Items, typename Visit>
    void forEachOf(const Items& before, const Items& after, Visit visit) const
    {
        for (const auto& item : before) {
            if (m_leaving > 0 && !contains(after, item))
                visit(item, m_leaving);
        }
        for (const auto& item : after) {
            if (const qreal share = m_arriving < 1 ? presence(contains(before, item), true) : 1; share > 0)
                visit(item, share);
        }
    }

    /// A search never tries a row twice. A person may.
    [[nodiscard]] bool isFinished(int row) const
    {
        return !m_snapshot.calls.empty() && m_snapshot.search.strategy != Strategy::AnySquares &&
               hasBit(m_taken.taken(Axis::Row), row);
    }

    void fillWhere(const QColor& color, const std::function<bool(Square)>& isWanted, qreal seam = 0) const
    {
        const CrispScope crisp(m_draw.painter());
        for (int row = 1; row <= m_grid.size; ++row) {
            for (Square square{row, 1}; square.column <= m_grid.size; ++square.column) {
                if (isWanted(square))
                    m_draw.fill(inset(m_grid.rectOf(square), seam), color);
            }
        }
    }

    void paintGround() const
    {
        paintSquares(m_draw, m_grid);
        paintBand();
        // Shaded squares are of one tone, so a seam keeps them apart.
        if (m_options.shading && !m_to.isSolved)
            fillWhere(
                faded(m_theme.shade, 0.6),
                [this](Square square) {
                    return !isFinished(square.row) && m_taken.attacks(square) && !m_to.stands(square);
                },
                m_cell > 24 ? 0.8 : 0);
        const auto lit = [](const BoardMoment& moment) {
            return moment.collision ? std::vector{*moment.collision} : std::vector<Attack>();
        };
        forEachOf(lit(m_from), lit(m_to), [this](const Attack& attack, qreal share) {
            fillWhere(faded(m_theme.attackedSquare, share), [&](Square square) {
                return lineNumber(square, attack.along) == lineNumber(attack.queen, attack.along);
            });
        });
        if (const qreal share = solvedness(); share > 0) {
            for (const Square queen : (m_to.isSolved ? m_to : m_from).snapshot.queens)
                m_draw.fill(m_grid.rectOf(queen), faded(m_theme.solvedSquare, share));
        }
        for (const Square square : m_snapshot.search.problem.blocked())
            paintBlocked(m_draw, m_grid, square);
    }

    [[nodiscard]] qreal solvedness() const
    {
        return partWay<qreal>(m_from.isSolved ? 1 : 0, m_to.isSolved ? 1 : 0, m_time);
    }

    /// The gold line, and an arrow at its end unless the strategy has marks of its own there.
    void paintBand() const
    {
        if (!m_from.band && !m_to.band)
            return;
        const Line line = m_to.band ? *m_to.band : *m_from.band;
        const auto share = partWay<qreal>(m_from.band ? 1 : 0, m_to.band ? 1 : 0, m_time);
        QRectF place = m_grid.rectOf(line);
        if (m_from.band && m_from.band->axis == line.axis)
            place.moveTopLeft(partWay(m_grid.rectOf(*m_from.band).topLeft(), place.topLeft(), m_time));
        for (int row = 1; row <= m_grid.size; ++row) {
            for (Square square{row, 1}; square.column <= m_grid.size; ++square.column) {
                if (const QRectF part = m_grid.rectOf(square) & place;
                    std::min(part.width(), part.height()) > 0.01)
                    m_draw.fill(part, faded(square.diagPlus() % 2 == 0 ? m_theme.lightBand : m_theme.darkBand,
                                            share));
            }
        }
        if (std::holds_alternative<OpeningFacts>(m_snapshot.facts) ||
            std::holds_alternative<BlameFacts>(m_snapshot.facts))
            return;
        const bool isAcross = place.width() >= place.height();
        const QPointF tip = isAcross ? QPointF(place.right() + 3, place.center().y())
                                     : QPointF(place.center().x(), place.bottom() + 3);
        const QPointF out = isAcross ? QPointF(9, 0) : QPointF(0, 9);
        m_draw.polygon({tip, tip + out + out.transposed() * 0.75, tip + out - out.transposed() * 0.75},
                       faded(m_theme.marker, share));
    }

    /// A line from a queen's plate, of which `share` is drawn. One pixel wide, it is many times quicker.
    void paintLine(Square from, QPointF to, qreal share, const QColor& color, qreal width) const
    {
        QLineF line(m_grid.centreOf(from), to);
        const qreal start = std::min(1.0, m_cell * 0.38 / line.length());
        line = {line.pointAt(start), line.pointAt(partWay(start, 1.0, share))};
        const bool isThin = width * m_draw.density() < 1.5;
        m_draw.line(line.p1(), line.p2(), QPen(color, isThin ? 0 : width, Qt::SolidLine, Qt::RoundCap));
    }

    /// Only towards rows that are still to be filled, unless she is pointed at.
    void paintRays(Square queen, qreal share, qreal strength) const
    {
        const bool isPointed = m_to.pointed == queen;
        const QColor ground = mix(m_theme.lightSquare, m_theme.darkSquare, 0.5);
        for (const int down : {-1, 0, 1}) {
            for (const int right : {-1, 0, 1}) {
                Square last = queen;
                bool isWanted = isPointed;
                while ((down != 0 || right != 0) &&
                       Square{last.row + down, last.column + right}.isOn(m_grid.size)) {
                    last = {last.row + down, last.column + right};
                    isWanted =
                        isWanted || !isFinished(last.row) || (down != 0 && isOpenBeyond(last.row, down));
                }
                if (last == queen || !isWanted ||
                    (down == 0 && !isPointed && !m_snapshot.calls.empty() && m_snapshot.workingLine()))
                    continue;
                const QPointF end = m_grid.centreOf(last);
                const QPointF beyond =
                    (end - m_grid.centreOf(queen)) /
                    std::max(std::abs(last.row - queen.row), std::abs(last.column - queen.column));
                const QColor own = m_options.numbers || m_options.hasLists
                                       ? m_theme.rayOf(sharedLine(queen, last).value())
                                       : m_theme.muted;
                // Qt hands translucent lines to other threads, and waiting for those costs more than the
                // line.
                paintLine(queen, end + beyond * 0.3, share,
                          isPointed ? m_theme.accent : mix(ground, own, strength),
                          isPointed ? stroke(0.045, 1.6, 5) : stroke(0.03, 0.8, 4));
            }
        }
    }

    [[nodiscard]] bool isOpenBeyond(int row, int down) const
    {
        const Mask open = firstBits(m_grid.size) & ~m_taken.taken(Axis::Row);
        return (open & (down > 0 ? ~firstBits(row) : firstBits(row))) != 0;
    }

    void paintAllRays() const
    {
        const auto strengthIn = [this](const BoardMoment& moment) {
            const bool stepsBack = moment.collision || !moment.links.empty() || moment.pointed;
            return moment.isSolved || !moment.snapshot.clashingPairs().empty()
                       ? 0
                       : (stepsBack ? 0.27 : 0.58) * std::clamp(m_cell / 30, 0.6, 1.0);
        };
        const qreal strength = m_options.rays ? partWay(strengthIn(m_from), strengthIn(m_to), m_time) : 0;
        if (strength > 0.03) {
            forEachOf(m_from.snapshot.queens, m_snapshot.queens, [&](Square queen, qreal share) {
                if (queen != m_to.pointed)
                    paintRays(queen, m_to.stands(queen) ? share : 1 - m_time, strength);
            });
        }
        if (m_to.pointed && m_to.stands(*m_to.pointed))
            paintRays(*m_to.pointed, 1, 1);
    }

    void paintLinks() const
    {
        const QColor color = m_to.pointed ? m_theme.accent : m_theme.danger;
        const qreal width = m_to.pointed                 ? stroke(0.055, 1.8, 6)
                            : m_snapshot.clashes.empty() ? stroke(0.03, 1.1, 3)
                                                         : stroke(0.055, 1.8, 6);
        forEachOf(m_from.links, m_to.links, [&](const Attack& attack, qreal share) {
            paintLine(attack.queen, m_grid.centreOf(attack.target), share, color, width);
        });
        for (const BoardMoment* moment : {&m_from, &m_to}) {
            if (const auto& attack = moment->collision;
                attack && (moment == &m_to || attack != m_to.collision)) {
                if (const qreal share = presence(attack == m_from.collision, attack == m_to.collision);
                    share > 0)
                    paintLine(attack->queen, m_grid.centreOf(attack->target), share, m_theme.danger,
                              stroke(0.08, 2.4, 10));
            }
        }
        if (m_to.pointed && !m_to.stands(*m_to.pointed))
            m_draw.frame(inset(m_grid.rectOf(*m_to.pointed), m_cell > 12 ? 0 : -2), stroke(0.05, 1.5, 4),
                         m_theme.accent);
    }

    void paintTried() const
    {
        forEachOf(m_from.crosses, m_to.crosses, [this](Square square, qreal share) {
            if (m_cell >= platedCell)
                m_draw.circle(m_grid.centreOf(square), stroke(0.15, 5, 20) * share,
                              mix(m_theme.card, m_theme.dangerWash, 0.6));
            m_draw.cross(m_grid.centreOf(square), stroke(0.07, 1.8, 9) * share, m_theme.danger);
        });
        // The same triangle as a finished subtree has in the tree.
        for (const Square square : m_snapshot.exhausted) {
            const QPointF at = m_grid.centreOf(square);
            const qreal radius =
                square == m_to.actor ? 0 : stroke(0.08, 1.8, 8) * (square == m_from.actor ? m_time : 1);
            m_draw.polygon({at + QPointF(0, -1.6) * radius, at + QPointF(1.7, 1.3) * radius,
                            at + QPointF(-1.7, 1.3) * radius},
                           m_theme.muted);
        }
    }

    /// Each number sits in a corner that its own diagonal runs through.
    void paintNumbers() const
    {
        if (!m_options.numbers || m_cell < numberedCell || m_to.isSolved)
            return;
        const Type type = m_draw.legible(type::body.sized(stroke(0.175, 9, 15)));
        for (int row = 1; row <= m_grid.size; ++row) {
            for (const Square square :
                 squaresOf({Axis::Row, row}, m_snapshot.search.problem.vacant({Axis::Row, row}))) {
                if (m_cell < 56 && (m_to.stands(square) || square == m_to.actor))
                    continue;
                const QRectF cell = inset(m_grid.rectOf(square), 2.5);
                for (const Along along : {Along::DiagPlus, Along::DiagMinus})
                    m_draw.text({cell.left(),
                                 along == Along::DiagPlus ? cell.bottom() - type.size : cell.top(),
                                 cell.width(), type.size},
                                Qt::AlignLeft, withSign(lineNumber(m_draw.numbering().of(square), along)),
                                type, m_theme.colorOf(along));
            }
        }
    }

    void paintPiece(QPointF centre, const Pose& pose) const
    {
        if (pose.opacity < 0.02)
            return;
        QPainter& painter = m_draw.painter();
        const qreal opacity = painter.opacity();
        painter.setOpacity(opacity * pose.opacity);
        const bool hasRing = pose.ring != m_theme.card;
        if (m_cell >= platedCell || hasRing) {
            const QColor plate = faded(m_theme.card, hasRing ? 1 : 1 - solvedness());
            m_draw.circle(centre, std::max(m_cell * plateRadius, 7.0), plate,
                          hasRing ? QPen(pose.ring, stroke(0.045, 1.6, 3.5)) : QPen(Qt::NoPen));
        }
        const qreal side =
            (m_cell >= platedCell ? m_cell * 0.86 : m_grid.queenRect({1, 1}).width()) * (1 + 0.1 * pose.lift);
        paintQueen(m_draw, centredOn(centre - QPointF(0, m_cell * 0.14 * pose.lift), side, side), pose.crown);
        painter.setOpacity(opacity);
    }

    /// She comes from `origin`, which is her own square unless she slides.
    void paintQueenOn(Square square, Square origin) const
    {
        Pose from = m_from.poseAt(origin, m_theme);
        Pose to = m_to.poseAt(square, m_theme);
        if (from.opacity == 0)
            from = {to.crown, to.ring, to.lift, 0};
        else if (to.opacity == 0)
            to = {from.crown, from.ring, from.lift, 0};
        const qreal share = to.opacity < from.opacity && !m_slides ? m_time
                            : from.opacity == 0                    ? 1 - m_leaving
                                                                   : m_arriving;
        qreal lift = partWay(from.lift, to.lift, m_time);
        // A queen who is placed rises on her way, and drops.
        if (m_to.stands(square) && !m_from.stands(square))
            lift = (origin == square ? std::max(from.lift, 2 * (1 - from.opacity))
                                     : partWay(from.lift, 2.0, 1 - m_leaving)) *
                       (1 - m_arriving) +
                   to.lift * m_arriving;
        paintPiece(partWay(m_grid.centreOf(origin), m_grid.centreOf(square), 1 - m_leaving),
                   {mix(from.crown, to.crown, share), mix(from.ring, to.ring, share), lift,
                    partWay(from.opacity, to.opacity, share)});
    }

    void paintQueens() const
    {
        std::vector<Square> squares = m_snapshot.queens;
        for (const std::optional<Square>& actor : {m_to.actor, m_slides ? std::nullopt : m_from.actor}) {
            if (actor && actor->isOn(m_grid.size) && !contains(squares, *actor))
                squares.push_back(*actor);
        }
        const bool isSound = m_snapshot.clashes.empty() || m_snapshot.search.problem.isSound();
        for (const Square square : squares) {
            if (!isSound || !m_snapshot.search.problem.isGiven(square)) {
                paintQueenOn(square, m_slides && square == m_to.actor ? m_from.actor.value() : square);
                continue;
            }
            paintGiven(m_draw, inset(m_grid.rectOf(square), m_cell >= platedCell ? m_cell * 0.08 : 0));
            if (const QColor ring = m_to.poseAt(square, m_theme).ring; ring != m_theme.card)
                m_draw.frame(inset(m_grid.rectOf(square), m_cell >= platedCell ? 0 : -2),
                             stroke(0.045, 1.6, 3.5), ring);
        }
    }

    const Painter& m_draw;
    const Theme& m_theme;
    const Grid& m_grid;
    const BoardMoment& m_from;
    const BoardMoment& m_to;
    const Snapshot& m_snapshot;
    const BoardOptions& m_options;
    Collisions m_taken;
    qreal m_cell;
    qreal m_time;
    bool m_slides;
    qreal m_leaving;
    qreal m_arriving;
};

} // namespace

Grid boardGrid(const QRectF& room, const Snapshot& snapshot)
{
    Grid grid = Grid::within(room.marginsRemoved(strategyMargins(snapshot) + QMarginsF(28, 28, 16, 16)),
                             snapshot.size());
    grid.isTransposed = snapshot.search.by == Axis::Column;
    return grid;
}

void paintBoard(const Painter& draw, const Grid& grid, const Snapshot& snapshot, const BoardOptions& options,
                Motion motion)
{
    const BoardMoment to(snapshot, options);
    if (motion.from == nullptr || motion.time >= 1)
        return BoardPainter(draw, grid, to, to, options, 1).paint();
    BoardPainter(draw, grid, BoardMoment(*motion.from, options), to, options, motion.time).paint();
}

} // namespace queenscope
