#include "app/pages/practice/practice_words.h"

#include "app/base/wording/keys.h"
#include "app/base/wording/question_words.h"

namespace queenscope {

QString PracticeWords::tally(const HandBoard& hand)
{
    const Snapshot snapshot = hand.snapshot();
    if (snapshot.event.kind == EventKind::Solution)
        return tr("Solved!");
    return tr("%1 of %n queen(s)", nullptr, snapshot.size()).arg(snapshot.queens.size());
}

QString PracticeWords::standing(const HandBoard& hand, Numbering numbering)
{
    const Snapshot snapshot = hand.snapshot();
    if (snapshot.event.kind == EventKind::Solution)
        return tr("No two queens share a row, a column or a diagonal.");
    if (snapshot.clashes.empty())
        return hand.queens().empty() ? tr("Place the queens so that none attacks another.")
                                     : tr("No queen attacks another so far.");
    const QString text = numbering.clashes(snapshot.clashes);
    return hand.isFull() ? text + ' ' + tr("Every queen is on the board, so move one.") : text;
}

QString PracticeWords::doom(const HandBoard& hand, Numbering numbering)
{
    const auto doomed = hand.help()->outlook->doomedAfter;
    if (doomed == 0U)
        return tr("This problem has no solution, wherever the queens go.");
    if (!hand.blamed())
        return hand.isWorking() ? tr("No: this board cannot be completed. Looking for the queen to blame…")
                                : tr("No: this board cannot be completed.");
    return tr("Your %1 queen, on %2, is the earliest after which no completion was left.")
               .arg(Words::ordinal(doomed.value()), numbering.square(*hand.blamed())) +
           (hand.help()->request == HelpRequest::Hint ? ' ' + tr("Move her.") : QString());
}

QString PracticeWords::help(const HandBoard& hand, Numbering numbering)
{
    const auto& help = hand.help();
    if (!help)
        return tr("Stuck? Ask one of these.");
    if (!help->outlook)
        return tr("Searching… %1 stops.").arg(keyName(Qt::Key_Escape));
    if (!help->outlook->completion)
        return doom(hand, numbering);
    if (hand.isFull())
        return tr("The board is complete already.");
    if (const auto hint = hand.hint())
        return tr("Try %1. No row has fewer open squares, and this one leads to a solution.")
            .arg(numbering.square(*hint));
    if (help->request == HelpRequest::Blame)
        return tr("Nothing has gone wrong: this board can still be completed.");
    if (help->ways)
        return tr("Yes: it can be completed in (just %1 way|%1 ways).", nullptr, pluralOf(*help->ways))
            .arg(grouped(*help->ways));
    return hand.isWorking() ? tr("Yes, it can be completed. Counting the ways: %1%. %2 stops.")
                                  .arg(qFloor(100 * help->fractionCounted))
                                  .arg(keyName(Qt::Key_Escape))
                            : tr("Yes, it can be completed. The ways were not counted.");
}

QString PracticeWords::progress(const Quiz& quiz)
{
    if (quiz.wasOnlyShown())
        return tr("All %1 moves shown").arg(Exercise::length);
    return (quiz.isOver() ? tr("Score: %1 of %2").arg(quiz.score())
                          : tr("Move %1 of %2").arg(quiz.results().size() + 1))
        .arg(Exercise::length);
}

QString PracticeWords::feedback(const Quiz& quiz, Numbering numbering)
{
    if (quiz.wasOnlyShown())
        return QuestionWords(numbering).lastMove(quiz.cursor());
    const bool right =
        !quiz.slip() && !quiz.results().empty() && quiz.results().back() != Quiz::Result::Revealed;
    if (quiz.isOver())
        return (right ? tr("Right!") + ' ' : QString()) + QuestionWords(numbering).lastMove(quiz.cursor()) +
               ' ' + tr("You had %1 of %2 moves right first time.").arg(quiz.score()).arg(Exercise::length);
    return QuestionWords(numbering).question(quiz.cursor(), right ? Judgement() : quiz.slip());
}

} // namespace queenscope
