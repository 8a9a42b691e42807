#include "app/pages/marking/marking_words.h"

#include "app/base/wording/homework_words.h"
#include "app/base/wording/words.h"

namespace queenscope {

QString MarkingWords::summary(const Submission& submission, Numbering numbering)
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

QString MarkingWords::reason(const Submission& submission)
{
    const auto mistake = submission.homework && !submission.ran(ProgramRun::Verdict::Faulty)
                             ? submission.homework->marking.diagnosis()
                             : std::nullopt;
    if (mistake)
        return Words::capitalised(HomeworkWords::diagnosis(*mistake).symptom);
    if (submission.needsLook() && !submission.run)
        return Words::capitalised(submission.error);
    if (!submission.homework || !submission.isRight() || submission.homework->marking.expect == Expect::Any)
        return summary(submission);
    return submission.homework->marking.expect == Expect::All ? tr("Every solution, each once")
                                                              : tr("One of every family");
}

QString MarkingWords::verdict(const Grade& grade)
{
    const auto& given = grade.amendment.mark;
    if (grade.amendment.isOutdated)
        return tr("Handed in again since you gave %1").arg(given.value_or(0));
    return given ? tr("Your own mark. %1").arg(grade.reason) : grade.reason;
}

QString MarkingWords::manner(const Submission& submission)
{
    if (!submission.homework || submission.homework->output.reading.boards.isEmpty())
        return {};
    const Reading& reading = submission.homework->output.reading;
    QString text = tr("Read as %1.").arg(HomeworkWords::manner(reading.manner));
    if (!reading.passedOver.empty())
        text += ' ' + tr("Lines passed over: %1.").arg(HomeworkWords::lines(reading.passedOver, 8));
    return text;
}

QString MarkingWords::diagnosis(const Submission& submission)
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

QString MarkingWords::commonSize(const Marks& marks)
{
    return marks.commonSize ? tr("Marked for N = %1, which %Ln of the files (has|have).", nullptr,
                                 marks.commonSize->second)
                                  .arg(marks.commonSize->first)
                            : QString();
}

QString MarkingWords::commonExpect(const Marks& marks)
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
