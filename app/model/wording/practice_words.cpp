#include "app/model/wording/practice_words.h"

#include "app/model/wording/words.h"
#include "core/notation/write.h"

namespace queenscope {

QString PracticeWords::tally(const HandBoard& hand)
{
    const Snapshot snapshot = hand.snapshot();
    if (snapshot.event.kind == EventKind::Solution)
        return tr("Solved!");
    return Words::counted(static_cast<Count>(snapshot.size()), tr("%2 of %1 queen"), tr("%2 of %1 queens"))
        .arg(snapshot.queens.size());
}

QString PracticeWords::standing(const HandBoard& hand)
{
    const Snapshot snapshot = hand.snapshot();
    if (snapshot.event.kind == EventKind::Solution)
        return tr("No two queens share a row, a column or a diagonal.");
    if (snapshot.clashes.empty())
        return hand.queens().empty() ? tr("Place the queens so that none attacks another.")
                                     : tr("No queen attacks another so far.");
    const QString text = Words::clashes(snapshot.clashes);
    return hand.isFull() ? text + ' ' + tr("Every queen is on the board, so move one.") : text;
}

QString PracticeWords::doom(const HandBoard& hand)
{
    const std::size_t doomed = hand.help()->outlook->doomedAfter;
    if (doomed == 0)
        return tr("This problem has no solution, wherever the queens go.");
    if (!hand.blamed())
        return tr("No: this board cannot be completed.");
    return tr("Your %1 queen, on %2, is the earliest after which no completion was left.")
               .arg(Words::ordinal(doomed), Words::square(*hand.blamed())) +
           (hand.help()->request == HandBoard::Request::Hint ? ' ' + tr("Move her.") : QString());
}

QString PracticeWords::help(const HandBoard& hand)
{
    const auto& help = hand.help();
    if (!help)
        return tr("Stuck? Ask one of these.");
    if (!help->outlook)
        return tr("Searching… Esc stops.");
    if (!help->outlook->completion)
        return doom(hand);
    if (hand.isFull())
        return tr("The board is complete already.");
    if (const auto hint = hand.hint())
        return tr("Try %1. No row has fewer open squares, and this one leads to a solution.")
            .arg(Words::square(*hint));
    if (help->request == HandBoard::Request::Blame)
        return tr("Nothing has gone wrong: this board can still be completed.");
    if (help->ways)
        return Words::counted(*help->ways, tr("Yes: it can be completed in just %1 way."),
                              tr("Yes: it can be completed in %1 ways."));
    return hand.isWorking() ? tr("Yes, it can be completed. Counting the ways: %1%. Esc stops.")
                                  .arg(qFloor(100 * help->fractionCounted))
                            : tr("Yes, it can be completed. The ways were not counted.");
}

QString PracticeWords::rule(Strategy strategy)
{
    if (strategy == Strategy::Backtracking)
        return tr("Rows are filled from the top, each with its leftmost safe square not yet tried. If there "
                  "is none, the last queen is taken back.");
    return (strategy == Strategy::ForwardChecking ? tr("Rows are filled from the top, each from the left.")
                                                  : tr("The row with the fewest open squares is filled next, "
                                                       "the upper one on a tie, from the left.")) +
           ' ' +
           tr("As soon as any empty row has no open square, or this row none left to try, the last queen is "
              "taken back.");
}

QString PracticeWords::otherLine(const Search& search, const Judgement& judgement)
{
    if (!judgement.line)
        return tr("The search does not try that square here.");
    const QString line = Words::line(*judgement.line);
    if (!judgement.openInOwn && judgement.line->axis == Axis::Row)
        return tr("Row %1 has its queen already. The search is filling %2.")
            .arg(judgement.answer.row)
            .arg(line);
    if (judgement.line->at(judgement.line->positionOf(judgement.answer)) == judgement.answer)
        return tr("The search does not try that square here.");
    if (search.strategy != Strategy::FewestFirst)
        return tr("Not there: the search is filling %1.").arg(line);
    if (judgement.open == judgement.openInOwn)
        return tr("That row has as few open squares as %1, but on a tie that one comes first.").arg(line);
    return tr("That row has %1 open squares, but %2 has only %3.")
        .arg(judgement.openInOwn.value_or(0))
        .arg(line)
        .arg(judgement.open);
}

QString PracticeWords::slip(const Search& search, const Judgement& judgement)
{
    using Kind = Judgement::Kind;
    switch (judgement.kind) {
    case Kind::Right: break;
    case Kind::Blocked: return tr("That square is blocked.");
    case Kind::Given: return tr("That queen is given, so she never moves.");
    case Kind::NotTheLast: return tr("That queen stays for now: only the last one placed can be taken back.");
    case Kind::TooSoon:
        return judgement.line ? tr("Not yet: %1 still has a square to try.").arg(Words::line(*judgement.line))
                              : tr("Not yet: there is still a square to try.");
    case Kind::Attacked: {
        const Attack& attack = judgement.attacks.front();
        return attack.along == Along::Row ? tr("Row %1 has its queen already.").arg(attack.queen.row)
                                          : tr("That square shares %1 with row %2.")
                                                .arg(Words::sharedLine(attack))
                                                .arg(attack.queen.row);
    }
    case Kind::GivenUp:
        return judgement.line
                   ? tr("That one is free, but %1 has no open square left, so nothing more is placed.")
                         .arg(Words::line(*judgement.line))
                   : tr("Nothing more is placed on this board.");
    case Kind::OtherLine: return otherLine(search, judgement);
    case Kind::TriedAlready: return tr("That square has been tried already, with all that follows from it.");
    case Kind::NotTheFirst:
        return tr("That one is free, but %1 is tried first.")
            .arg(judgement.first.row == judgement.answer.row
                     ? Words::line({Axis::Column, judgement.first.column})
                     : Words::square(judgement.first));
    }
    return {};
}

QString PracticeWords::lastMove(const Cursor& cursor)
{
    const Event event = cursor.event();
    if (event.kind == EventKind::Backtrack)
        return tr("The queen on %1 was taken back.").arg(Words::square(event.square));
    if (event.kind != EventKind::Place)
        return {};
    return (cursor.path().node().verdict == Verdict::Solution ? tr("A queen went on %1: a solution.")
                                                              : tr("A queen went on %1."))
        .arg(Words::square(event.square));
}

QString PracticeWords::question(const Cursor& cursor, const std::optional<Judgement>& judgement)
{
    if (judgement && judgement->kind != Judgement::Kind::Right)
        return (slip(cursor.search(), *judgement) + ' ' + tr("Try again.") + ' ' +
                (lastMove(cursor).isEmpty() ? QString() : tr("(%1)").arg(lastMove(cursor))))
            .trimmed();
    const QString next = afterNextMove(cursor) ? tr("Where does the next queen go, or which is taken back?")
                                               : tr("No move is left: the search is over.");
    return QStringList{judgement ? tr("Right!") : QString(), lastMove(cursor), next}.join(' ').simplified();
}

QString PracticeWords::progress(const Quiz& quiz)
{
    if (quiz.wasOnlyShown())
        return tr("All %1 moves shown").arg(Exercise::length);
    return (quiz.isOver() ? tr("Score: %1 of %2").arg(quiz.score())
                          : tr("Move %1 of %2").arg(quiz.results().size() + 1))
        .arg(Exercise::length);
}

QString PracticeWords::feedback(const Quiz& quiz)
{
    if (quiz.wasOnlyShown())
        return lastMove(quiz.cursor());
    const bool right =
        !quiz.slip() && !quiz.results().empty() && quiz.results().back() != Quiz::Result::Revealed;
    if (quiz.isOver())
        return (right ? tr("Right!") + ' ' : QString()) + lastMove(quiz.cursor()) + ' ' +
               tr("You had %1 of %2 moves right first time.").arg(quiz.score()).arg(Exercise::length);
    return question(quiz.cursor(), right ? Judgement() : quiz.slip());
}

QString PracticeWords::summary(const Submission& submission)
{
    return submission.reading ? QString::fromUtf8(summaryOf(*submission.reading, *submission.marking))
                              : tr("Cannot be read: %1").arg(submission.error);
}

QString PracticeWords::manner(const Submission& submission)
{
    if (!submission.reading)
        return {};
    const Reading& reading = *submission.reading;
    QString text = tr("Read as %1.").arg(QString::fromUtf8(reading.manner));
    if (!reading.passedOver.empty())
        text += ' ' + tr("Lines passed over: %1.").arg(QString::fromUtf8(toText(reading.passedOver, 8)));
    return reading.size() > maxExpectedSize
               ? text + ' ' + tr("Whole lists are compared only up to N = %1.").arg(maxExpectedSize)
               : text;
}

QString PracticeWords::diagnosis(const Submission& submission)
{
    if (!submission.marking || !submission.marking->diagnosis)
        return {};
    const Mistake mistake = *submission.marking->diagnosis;
    return tr("Likely mistake: %1. %2")
        .arg(QString::fromUtf8(symptomOf(mistake)), QString::fromUtf8(adviceOn(mistake)));
}

} // namespace queenscope
