#include "app/pages/local/local_board.h"

#include "app/pages/local/local_words.h"
#include "app/paint/board/board_scene.h"
#include "app/paint/chart.h"
#include "app/paint/icons.h"

#include <QLocale>

namespace queenscope {
namespace {

/// Below these sizes of square, queens are dots on a plain ground, and costs are only shades.
constexpr qreal chequeredCell = 4;
constexpr qreal costedCell = 17;

/// A line may be millions of pixels long, which QPainter does not take.
std::optional<QLineF> partWithin(const QLineF& line, const QRectF& box)
{
    qreal from = 0;
    qreal to = 1;
    for (const auto& [start, change, least, most] :
         {std::array{line.x1(), line.dx(), box.left(), box.right()},
          std::array{line.y1(), line.dy(), box.top(), box.bottom()}}) {
        if (change == 0 && (start < least || start > most))
            return std::nullopt;
        if (change != 0) {
            from = std::max(from, std::min((least - start) / change, (most - start) / change));
            to = std::min(to, std::max((least - start) / change, (most - start) / change));
        }
    }
    return from < to ? std::optional(QLineF(line.pointAt(from), line.pointAt(to))) : std::nullopt;
}

struct SquareCost {
    int cost = 0;
    int now = 0;
    bool isBest = false;
};

void paintCost(const Painter& draw, const QRectF& square, Type type, SquareCost move)
{
    const Theme& theme = draw.theme();
    const auto [cost, now, isBest] = move;
    const qreal cell = square.width();
    const bool isWritten = cell >= costedCell;
    const QColor good = cost < now ? theme.success : theme.marker;
    if (isBest)
        draw.rounded(inset(square, isWritten ? cell * 0.11 : 0), cell * 0.12,
                     mix(theme.card, good, isWritten ? 0.22 : 1), QPen(good, std::min(cell / 14, 2.5)));
    else if (!isWritten && cost < now)
        draw.fill(square, faded(theme.success, 0.13 * std::min(now - cost, 4)));
    if (const bool standsOut = cost < now || isBest; isWritten)
        draw.label(square.center(), QString::number(cost), standsOut ? type : type::body.sized(type.size),
                   standsOut ? theme.ink : theme.muted);
}

} // namespace

LocalBoard::LocalBoard(const QRectF& room, int size, const LocalView& view)
    : m_showsCosts(view.costs), m_isLabelled(size <= maxSize && view.zoom == 1),
      m_window(
          Grid::within(
              room.marginsRemoved(m_isLabelled ? QMarginsF(28, 28, 12, 12) : QMarginsF(12, 12, 12, 28)), 1)
              .box)
{
    const qreal side = m_window.width() * view.zoom;
    m_grid = {{m_window.center() - view.centre * side, QSizeF(side, side)}, size};
    const auto squareAt = [&](QPointF point) {
        const QPointF at = (point - m_grid.box.topLeft()) / m_grid.cell();
        return Square{std::clamp(qCeil(at.y()), 1, size), std::clamp(qCeil(at.x()), 1, size)};
    };
    const qreal hair = m_grid.cell() / 100;
    m_first = squareAt(inset(m_window, hair).topLeft());
    m_last = squareAt(inset(m_window, hair).bottomRight());
}

bool LocalBoard::isSeen(Square square) const
{
    return square.row >= m_first.row && square.row <= m_last.row && square.column >= m_first.column &&
           square.column <= m_last.column;
}

void LocalBoard::paint(const Painter& draw, const LocalRun& run, qreal progress) const
{
    const std::vector<Square> attacked = run.attackedQueens();
    const bool isChequered = m_grid.cell() >= chequeredCell;
    int stride = 1;
    {
        const PainterScope scope(draw.painter());
        if (isChequered) {
            draw.painter().setClipRect(m_isLabelled ? inset(m_window, -4) : m_window);
            paintGround(draw, run);
        } else {
            draw.fill(m_window, draw.theme().lightSquare);
            stride = paintDots(draw, run);
        }
        paintPairs(draw, attacked);
        if (const auto move = run.lastMove())
            paintLastMove(draw, *move);
        if (isChequered && m_showsCosts)
            paintCosts(draw, run);
        for (const Square queen : attacked) {
            if (isSeen(queen) && m_grid.cell() < 12)
                draw.circle(m_grid.centreOf(queen), 4.5, draw.theme().danger, QPen(draw.theme().card, 1));
        }
        if (isChequered)
            paintQueens(draw, run, progress);
    }
    m_isLabelled ? paintLabels(draw, m_grid) : paintCaption(draw, stride);
}

void LocalBoard::paintGround(const Painter& draw, const LocalRun& run) const
{
    // From a light square.
    const Square corner{m_first.row - (m_first.diagPlus() % 2), m_first.column};
    const int across = std::max(m_last.row - corner.row, m_last.column - corner.column) + 1;
    paintSquares(draw, {{m_grid.rectOf(corner).topLeft(), m_grid.rectOf(corner).size() * across}, across});
    if (run.board().cost() == 0)
        draw.fill(m_window, faded(draw.theme().success, 0.1));
    if (const auto best = run.best(); best && best->row && m_showsCosts)
        draw.fill(m_window.intersected(m_grid.rectOf(Line{Axis::Row, *best->row})),
                  faded(draw.theme().marker, 0.22));
    for (const Square square : run.task().problem ? run.task().problem->blocked() : std::vector<Square>())
        paintBlocked(draw, m_grid, square);
}

void LocalBoard::paintCosts(const Painter& draw, const LocalRun& run) const
{
    const int now = run.board().cost();
    if (now == 0)
        return;
    const auto best = run.best();
    const qreal cell = m_grid.cell();
    const Type type = type::strong.sized(std::clamp(std::floor(cell * (now > 90 ? 0.34 : 0.42)), 9.0, 22.0));
    for (int row = m_first.row; row <= m_last.row; ++row) {
        for (int column = m_first.column; column <= m_last.column; ++column) {
            // Where even the best is worse, it is no move to make.
            if (const auto cost = run.costOf({row, column}))
                paintCost(draw, m_grid.rectOf(Square{row, column}), type,
                          {*cost, now,
                           best && *cost == best->cost && best->row.value_or(row) == row && *cost <= now});
        }
    }
}

void LocalBoard::paintLastMove(const Painter& draw, const LocalMove& move) const
{
    const Theme& theme = draw.theme();
    const qreal cell = m_grid.cell();
    const QPen pen(move.isTaken ? theme.accent : theme.muted, std::clamp(cell * 0.045, 2.0, 3.0),
                   move.isTaken ? Qt::SolidLine : Qt::DotLine);
    const qreal side = std::max(cell - pen.widthF(), 13.0);
    const qreal radius = cell < 12 ? side / 2 : 4;
    if (isSeen(move.to))
        draw.rounded(centredOn(m_grid.centreOf(move.to), side, side), radius,
                     move.isTaken ? theme.accentWash : QColor(Qt::transparent), pen);
    if (move.isTaken && move.from != move.to && isSeen(move.from))
        draw.rounded(centredOn(m_grid.centreOf(move.from), side, side), radius, Qt::transparent,
                     QPen(theme.accent, pen.widthF(), Qt::DotLine));
}

void LocalBoard::paintPairs(const Painter& draw, std::span<const Square> attacked) const
{
    const qreal cell = m_grid.cell();
    const QPen pen(faded(draw.theme().danger, m_showsCosts && cell >= costedCell ? 0.5 : 0.85),
                   std::clamp(cell * 0.055, 1.1, 3.5), Qt::SolidLine, Qt::FlatCap);
    for (const Attack& pair : conflicts(attacked)) {
        if (const auto line =
                partWithin({m_grid.centreOf(pair.queen), m_grid.centreOf(pair.target)}, m_window))
            draw.line(line->p1(), line->p2(), pen);
    }
}

void LocalBoard::paintQueens(const Painter& draw, const LocalRun& run, qreal progress) const
{
    const auto move = run.lastMove();
    for (int row = m_first.row; row <= m_last.row; ++row) {
        const Square queen = run.board().queen(row);
        if (!isSeen(queen))
            continue;
        QRectF place = m_grid.queenRect(queen);
        if (move && move->isTaken && move->to == queen && isSeen(move->from))
            place.translate((move->from.column - queen.column) * m_grid.cell() * (1 - progress), 0);
        if (run.isGiven(queen))
            paintGiven(draw, m_grid.rectOf(queen));
        else
            paintQueen(draw, place,
                       run.board().attacksOn(queen) > 0 ? draw.theme().danger : draw.theme().ink);
    }
}

int LocalBoard::paintDots(const Painter& draw, const LocalRun& run) const
{
    constexpr double mostDots = 4000;
    const double rows = m_last.row - m_first.row + 1;
    const double seen = rows * rows / run.size();
    const int stride = qCeil(seen / mostDots);
    QPolygonF dots;
    for (int row = (m_first.row + stride - 1) / stride * stride; row <= m_last.row; row += stride) {
        if (const Square queen = run.board().queen(row); isSeen(queen))
            dots << m_grid.centreOf(queen);
    }
    draw.painter().setPen(QPen(run.board().cost() == 0 ? draw.theme().success : draw.theme().muted,
                               seen > 1000 ? 2 : 4, Qt::SolidLine, Qt::SquareCap));
    const CrispScope crisp(draw.painter());
    draw.painter().drawPoints(dots);
    return stride;
}

void LocalBoard::paintCaption(const Painter& draw, int stride) const
{
    QString text = Painter::tr("Rows %L1–%L2, columns %L3–%L4")
                       .arg(draw.numbering().of(m_first.row))
                       .arg(draw.numbering().of(m_last.row))
                       .arg(draw.numbering().of(m_first.column))
                       .arg(draw.numbering().of(m_last.column));
    if (stride > 1)
        text = Painter::tr("All attacked, and 1 in %L1 of the rest").arg(stride);
    const QRectF room(m_window.left() - 8, m_window.bottom() + 4, m_window.width() + 16, 20);
    draw.fitted(room, Qt::AlignHCenter, text, type::body, draw.theme().muted);
}

void paintLocalBoardCard(const Painter& draw, const QRectF& box, const LocalModel& model, qreal progress)
{
    draw.card(box, {});
    const LocalBoard board(box, model.size(), model.view());
    if (model.run() != nullptr)
        board.paint(draw, *model.run(), progress);
    else if (model.view().largeSize)
        draw.fill(board.window(), draw.theme().lightSquare);
    else
        paintBoard(draw, {board.window(), model.size()}, model.problemSnapshot(), {false, false, false});
}

void paintCostCard(const Painter& draw, const QRectF& box, const LocalRun* run)
{
    draw.card(box, Painter::tr("Cost: attacking pairs"));
    if (run == nullptr)
        return;
    constexpr int mostPoints = 600;
    const int made = run->movesMade();
    // The axis doubles as the run goes on, so it does not give away how long that is.
    int reach = 5;
    while (reach < made)
        reach *= 2;
    const int stride = reach / mostPoints + 1;
    Series costs{{}, plainStyle, reach <= 40};
    int highest = std::max(run->costAfter(made), 1);
    for (int moves = 0; moves < made; moves += stride) {
        highest = std::max(highest, run->costAfter(moves));
        costs.points.push_back({static_cast<double>(moves), static_cast<double>(run->costAfter(moves))});
    }
    costs.points.push_back({static_cast<double>(made), static_cast<double>(run->costAfter(made))});
    const Chart chart(cardBody(box), {0, 1.0 * reach}, {0, highest * 1.1});
    chart.paintAxes(draw, Painter::tr("moves"));
    chart.paintSeries(draw, costs);

    const Theme& theme = draw.theme();
    const QPointF now = chart.at(made, run->costAfter(made));
    const QColor color = !run->isOver()             ? theme.accent
                         : run->board().cost() == 0 ? theme.success
                                                    : theme.danger;
    draw.circle(now, 6, color, QPen(theme.card, 1.5));
    if (run->isOver()) {
        const QString word = pick(run->ending(), Painter::tr("solved"), Painter::tr("local minimum"),
                                  Painter::tr("plateau"), Painter::tr("gave up"));
        const qreal half = Painter::width(word, type::strong) / 2 + 12;
        draw.badge({std::clamp(now.x(), chart.plot().left() + half,
                               std::max(chart.plot().left() + half, box.right() - half - 4)),
                    now.y() + (now.y() < chart.plot().top() + 30 ? 24 : -24)},
                   word, color);
    }
    if (const auto move = run->lastMove(); move && run->task().method == LocalMethod::Annealing)
        draw.text({chart.plot().topLeft(), QSizeF(chart.plot().width(), 18)}, Qt::AlignRight,
                  Painter::tr("temperature %1").arg(QLocale().toString(-1 / std::log(move->chance), 'f', 2)),
                  type::strong, theme.ink);
}

void paintTrialsCard(const Painter& draw, const QRectF& box, const Trials& trials)
{
    const Theme& theme = draw.theme();
    draw.card(box, Painter::tr("A thousand random starts"));
    const QRectF body = cardBody(box);
    constexpr int rows = 20;
    constexpr int columns = LocalModel::trialCount / rows;
    const qreal cell =
        std::max(1.0, std::min(body.height() / rows, body.width() * (isNarrow(box) ? 1 : 0.56) / columns));
    const QPointF corner(body.left(), isNarrow(box) ? body.top() + 4 : body.center().y() - cell * rows / 2);
    for (int i = 0; i < rows * columns; ++i) {
        const auto trial = static_cast<Count>(i);
        const int column = i / rows;
        draw.fill({corner + QPointF(column, i % rows) * cell, QSizeF(cell, cell) * 0.8},
                  trial < trials.solved ? theme.success
                  : trial < trials.runs ? mix(theme.card, theme.danger, 0.28)
                                        : theme.chip);
    }
    if (trials.runs == 0)
        return;
    const QRectF words = QRectF(corner, QSizeF(body.width(), 30))
                             .translated(0, isNarrow(box) ? cell * rows + 6 : 0)
                             .adjusted(isNarrow(box) ? 0 : cell * columns + 14, 0, 0, 0);
    const QString share = Painter::tr("%1%").arg(QLocale().toString(
        100 * static_cast<double>(trials.solved) / static_cast<double>(trials.runs), 'f', 1));
    draw.text(words, Qt::AlignLeft, share, type::figure.sized(26), theme.ink);
    draw.text(words.translated(0, 26), Qt::AlignLeft, LocalWords::successes(trials), type::strong, theme.ink);
    draw.paragraph({words.topLeft() + QPointF(0, 54), QPointF(words.right(), body.bottom())},
                   Qt::AlignLeft | Qt::AlignTop, LocalWords::lengths(trials), type::body, theme.muted);
}

} // namespace queenscope
