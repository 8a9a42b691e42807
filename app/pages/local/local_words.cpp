#include "app/pages/local/local_words.h"

#include <QLocale>

namespace queenscope {

QString LocalWords::title(LocalMethod method)
{
    return pick(method, tr("Hill climbing"), tr("Min-conflicts"), tr("Annealing"));
}

QString LocalWords::summary(LocalMethod method)
{
    return pick(method, tr("Makes the best of all moves, until none is better"),
                tr("Moves an attacked queen to where she is least attacked"),
                tr("Makes random moves, and ever fewer of those that are worse"));
}

QString LocalWords::start(const LocalRun& run)
{
    const int cost = run.board().cost();
    return (!run.task().start.empty()
                ? tr("On this board, %Ln (pair of queens attacks|pairs of queens attack) each other.",
                     nullptr, cost)
            : run.task().method == LocalMethod::MinConflicts
                ? tr("Each queen takes a square with few attacks, which leaves %Ln attacking pair(s).",
                     nullptr, cost)
                : tr("Each row gets a queen at random, which makes %Ln attacking pair(s).", nullptr, cost)) +
           (run.isOver() ? QString() : ' ' + tr("That is the cost."));
}

QString LocalWords::move(const LocalRun& run, const LocalMove& made, Numbering numbering)
{
    const int before = run.costAfter(run.movesMade() - 1);
    const auto filled = [&](const QString& text) {
        return text.arg(QLocale().toString(numbering.of(made.to.row)),
                        QLocale().toString(numbering.of(made.to.column)));
    };
    const QString cost = made.cost < before   ? tr("The cost falls from %1 to %2.").arg(before).arg(made.cost)
                         : made.cost > before ? tr("The cost rises from %1 to %2.").arg(before).arg(made.cost)
                                              : tr("The cost stays at %1.").arg(before);
    if (run.task().method == LocalMethod::HillClimbing)
        return filled(made.cost < before ? tr("A best move: the queen of row %1 goes to column %2.")
                                         : tr("A sideways move: the queen of row %1 goes to column %2.")) +
               ' ' + cost;
    if (run.task().method == LocalMethod::MinConflicts)
        return filled(made.to == made.from
                          ? tr("The queen of row %1 stays in column %2, since no square has fewer attacks.")
                          : tr("The queen of row %1 goes to column %2, where she is least attacked.")) +
               ' ' + cost;

    const int worse = (made.isTaken ? made.cost : run.board().costAfterMoving(made.to)) - before;
    if (worse <= 0)
        return filled(tr("A random move, to row %1, column %2, is no worse, so it is taken.")) + ' ' + cost;
    const double percent = 100 * std::pow(made.chance, worse);
    const QString chance =
        percent < 0.1 ? tr("under 0.1%") : tr("%1%").arg(QLocale().toString(percent, 'g', 2));
    return made.isTaken
               ? filled(tr("A random move, to row %1, column %2, is worse, but wins its chance of %3."))
                         .arg(chance) +
                     ' ' + cost
               : filled(tr("A random move, to row %1, column %2, would add %3 to the cost. Its chance is %4, "
                           "and it is refused."))
                     .arg(QString::number(worse), chance);
}

QString LocalWords::ending(const LocalRun& run)
{
    switch (run.ending()) {
    case LocalEnding::Solved: return tr("Solved in %Ln move(s).", nullptr, run.length());
    case LocalEnding::LocalMinimum: return tr("This is a local minimum: every move is worse.");
    case LocalEnding::Plateau:
        return run.task().sideways == 0
                   ? tr("This is a plateau: some moves are equal, and none is better.")
                   : tr("It is still on a plateau after %Ln sideways move(s).", nullptr, run.task().sideways);
    case LocalEnding::OutOfMoves: break;
    }
    return tr("It gives up after %Ln move(s).", nullptr, run.length());
}

QString LocalWords::sentence(const LocalModel& model, Numbering numbering)
{
    const LocalRun* run = model.run();
    if (model.isWorking())
        return tr("Placing the queens…");
    if (run == nullptr)
        return model.view().taskFor(model.problem()) ? tr("Stopped. Take a step to begin again.")
               : model.problem().isSound()
                   ? tr("Every square of a row is blocked, so the board cannot be filled.")
                   : numbering.clashes(conflicts(model.problem().givens()));
    const auto made = run->lastMove();
    const QString text = made ? move(*run, *made, numbering) : start(*run);
    if (!made && model.view().largeSize && !run->isOver())
        return text + ' ' + tr("Above %1 queens, only min-conflicts is quick enough.").arg(maxSize);
    return run->isOver() ? text + ' ' + ending(*run) : text;
}

QString LocalWords::progress(const LocalRun& run)
{
    return tr("move %L1 of %L2").arg(run.movesMade()).arg(run.length()) + "   ·   " +
           tr("cost %L1").arg(run.board().cost());
}

QString LocalWords::successes(const Trials& trials)
{
    return tr("%1 of %2 solved").arg(grouped(trials.solved), grouped(trials.runs));
}

QString LocalWords::lengths(const Trials& trials)
{
    const auto mean = [](Count moves, Count runs) {
        return QLocale().toString(static_cast<double>(moves) / static_cast<double>(runs), 'f', 1);
    };
    QStringList parts;
    if (trials.solved > 0)
        parts << tr("A solution took %1 moves on average.").arg(mean(trials.movesWhenSolved, trials.solved));
    if (trials.solved < trials.runs)
        parts
            << tr("Those that failed made %1.").arg(mean(trials.movesWhenStuck, trials.runs - trials.solved));
    return parts.join(' ');
}

} // namespace queenscope
