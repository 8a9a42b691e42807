#include "app/model/practice/practice_words.h"

#include "app/model/wording/homework_words.h"
#include "app/model/wording/keys.h"
#include "app/model/wording/question_words.h"
#include "app/model/wording/words.h"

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

QString PracticeWords::summary(const Submission& submission, Numbering numbering)
{
    if (submission.run && !submission.run->words.isEmpty() &&
        (submission.ran(ProgramRun::Verdict::Faulty) || !submission.homework))
        return submission.run->words;
    if (submission.homework)
        return HomeworkWords::summary(*submission.homework);
    if (submission.result || submission.large)
        return (submission.isOfOtherExercise ? tr("Not the class's assignment: %1") : QString("%1"))
            .arg(submission.large ? HomeworkWords::largeBoard(*submission.large, numbering)
                                  : HomeworkWords::result(*submission.result));
    if (submission.awaitsRun)
        return tr("Not marked yet: %1").arg(submission.error);
    if (submission.needsLook() && submission.kind != Source::Kind::Text)
        return tr("A person must look: %1").arg(submission.error);
    return (submission.isSkipped ? tr("Skipped: %1") : tr("Cannot be read: %1")).arg(submission.error);
}

QString PracticeWords::manner(const Submission& submission)
{
    if (!submission.homework || submission.homework->output.reading.boards.isEmpty())
        return {};
    const Reading& reading = submission.homework->output.reading;
    QString text = tr("Read as %1.").arg(HomeworkWords::manner(reading.manner));
    if (!reading.passedOver.empty())
        text += ' ' + tr("Lines passed over: %1.").arg(HomeworkWords::lines(reading.passedOver, 8));
    return text;
}

QString PracticeWords::diagnosis(const Submission& submission)
{
    if (submission.ran(ProgramRun::Verdict::Faulty))
        return submission.homework ? tr("Its output: %1").arg(HomeworkWords::summary(*submission.homework))
                                   : QString();
    if (!submission.homework)
        return {};
    return ((submission.run ? submission.run->words : QString()) + ' ' +
            HomeworkWords::suspects(submission.homework->marking))
        .trimmed();
}

QString PracticeWords::commonSize(const Marks& marks)
{
    return marks.commonSize ? tr("Marked for N = %1, which %Ln of the files (has|have).", nullptr,
                                 marks.commonSize->second)
                                  .arg(marks.commonSize->first)
                            : QString();
}

QString PracticeWords::commonExpect(const Marks& marks)
{
    if (!marks.commonExpect)
        return {};
    const auto [expect, students] = *marks.commonExpect;
    switch (expect) {
    case Expect::Any: break;
    case Expect::All:
        return tr("Every solution is expected, since %Ln student(s) handed in that many boards.", nullptr,
                  students);
    case Expect::Unique:
        return tr("One of each family is expected, since %Ln student(s) handed that in.", nullptr, students);
    }
    return tr("Any boards will do, since %Ln student(s) handed in only some.", nullptr, students);
}

} // namespace queenscope
