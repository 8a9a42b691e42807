#include "app/pages/marking/class_summary.h"

#include "app/base/wording/homework_words.h"
#include "app/base/wording/words.h"
#include "app/pages/marking/marking_words.h"

namespace queenscope {

namespace {

/// In words that are the same for all who made it, and so hold nothing of the student's own.
ClassSummary::CommonMistake mistakeIn(const Submission& file)
{
    if (file.run && file.run->bug)
        return {pick(*file.run->bug, MarkingWords::tr("Goes on below a queen that is attacked"),
                     MarkingWords::tr("Misses a safe square"), MarkingWords::tr("Leaves a queen standing"),
                     MarkingWords::tr("Crashes"), MarkingWords::tr("Never ends"))};
    if (!file.homework)
        return {file.result ? MarkingWords::tr("Does not predict every move")
                            : MarkingWords::tr("Gives a wrong answer")};
    const auto& [output, marking] = *file.homework;
    if (const auto mistake = marking.diagnosis()) {
        const auto [symptom, advice] = HomeworkWords::diagnosis(*mistake);
        return {Words::capitalised(symptom), advice};
    }
    return {output.wrongSize              ? MarkingWords::tr("Solves another N")
            : output.remarks.crashLine    ? MarkingWords::tr("Crashes")
            : !marking.invalid.empty()    ? MarkingWords::tr("Lists boards that are no solutions")
            : !marking.duplicates.empty() ? MarkingWords::tr("Lists a solution more than once")
            : !marking.missing.empty()    ? MarkingWords::tr("Leaves solutions out")
                                          : MarkingWords::tr("Gives a wrong answer")};
}

} // namespace

ClassSummary summaryOf(const Marks& marks)
{
    ClassSummary summary;
    for (int i = 0; i < std::ssize(marks.grades); ++i) {
        const Grade& grade = marks.grades[i];
        ++(!grade.mark() ? summary.unmarked : grade.mark() == 100 ? summary.right : summary.wrong);
        if (!grade.earned || grade.earned == 100)
            continue;
        const Submission& file = marks.decidingFile(grade);
        const ClassSummary::CommonMistake own = mistakeIn(file);
        auto known = std::ranges::find(summary.mistakes, own.words, &ClassSummary::CommonMistake::words);
        if (known == summary.mistakes.end())
            known = summary.mistakes.insert(
                known, {own.words, own.advice.isEmpty() ? grade.reason : own.advice, 0, i});
        ++known->students;
        if (!known->board && file.homework && !file.homework->output.reading.boards.isEmpty()) {
            known->example = i;
            known->numbering = file.numberingOr({1, false});
            const Submission::Finding finding = file.finding(file.firstFault(false), false, known->numbering);
            known->board = finding.board;
            known->caption = finding.verdict;
        }
    }
    std::ranges::stable_sort(summary.mistakes, std::greater(), &ClassSummary::CommonMistake::students);
    return summary;
}

} // namespace queenscope
