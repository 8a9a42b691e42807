#include "app/pages/local/local_cards.h"

#include "app/pages/local/local_board.h"
#include "app/pages/local/local_words.h"
#include "app/paint/board/board_scene.h"
#include "app/paint/chart.h"
#include "core/base/lists.h"

#include <QLocale>

namespace queenscope {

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
    draw.card(box, Painter::tr("Cost: pairs of queens that attack each other"));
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
    draw.card(box, Painter::tr("A thousand trials, each from its own start"));
    const QRectF body = cardBody(box);
    constexpr int rows = 20;
    constexpr int columns = LocalModel::trialCount / rows;
    const qreal cell = std::max(1.0, std::min(body.height() / rows, body.width() * 0.56 / columns));
    const QPointF corner(body.left(), body.center().y() - cell * rows / 2);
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
    const QRectF words(corner.x() + cell * columns + 14, corner.y(), body.width() - cell * columns - 14, 30);
    const QString share = Painter::tr("%1%").arg(QLocale().toString(
        100 * static_cast<double>(trials.solved) / static_cast<double>(trials.runs), 'f', 1));
    draw.text(words, Qt::AlignLeft, share, type::figure.sized(26), theme.ink);
    draw.text(words.translated(0, 26), Qt::AlignLeft, LocalWords::successes(trials), type::strong, theme.ink);
    draw.paragraph({words.topLeft() + QPointF(0, 54), QPointF(words.right(), body.bottom())},
                   Qt::AlignLeft | Qt::AlignTop, LocalWords::lengths(trials), type::body, theme.muted);
}

} // namespace queenscope
