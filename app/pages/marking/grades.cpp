#include "app/pages/marking/marking_words.h"

namespace queenscope {

namespace {

Grade::Standing standingOf(const Submission& file)
{
    using enum Grade::Standing;
    if (!file.error.isEmpty())
        return file.isSkipped ? Skipped : Unreadable;
    if (file.isRight())
        return Right;
    return file.homework && file.homework->output.wrongSize && !file.homework->output.remarks.crashLine
               ? OtherSize
               : Faulty;
}

/// 100 × different solutions ÷ (solutions expected + wrong boards + duplicates), or an exercise's score.
std::optional<int> earnedBy(const Submission& file)
{
    // An empty file may be an upload that failed.
    if (file.needsLook() || file.isOfOtherExercise ||
        (!file.run && file.homework && file.homework->output.remarks.lines == 0 && !file.isRight()))
        return std::nullopt;
    if (file.result)
        return 100 * file.result->score / Exercise::length;
    if (file.isRight() || !file.homework)
        return file.isRight() ? 100 : 0;
    const Marking& marking = file.homework->marking;
    const std::ptrdiff_t listed = file.homework->output.reading.boards.count() - marking.repeats;
    const std::ptrdiff_t different = listed - std::ssize(marking.invalid) - std::ssize(marking.duplicates);
    const auto mark =
        static_cast<int>(100 * different / std::max<std::ptrdiff_t>(1, listed + std::ssize(marking.missing)));
    // The rule does not say what a crash or a wrong total costs, and a line that does not fit may have been
    // misread.
    return mark == 100 || !file.homework->output.reading.misfits.empty() ? std::nullopt : std::optional(mark);
}

Grade gradeOf(const Student& student, const Marks& marks)
{
    const auto standing = [&](std::size_t file) { return standingOf(marks.submissions[file]); };
    Grade grade{student, {}};
    for (std::size_t file = student.first; file < student.end; ++file) {
        if (!marks.submissions[file].isSkipped)
            grade.files.push_back(file);
    }
    if (grade.files.empty())
        return grade;
    std::ranges::stable_sort(grade.files, std::greater(), [&](std::size_t file) {
        return std::pair(standing(file),
                         standing(file) == Grade::Standing::Unreadable && marks.work.sources[file].isProgram);
    });
    const Submission& deciding = marks.decidingFile(grade);
    grade.standing = standingOf(deciding);
    grade.reason = MarkingWords::reason(deciding);
    // Two files with the same mark may be the halves of one answer.
    const auto missingFrom = [](const Submission& file) {
        return file.homework ? file.homework->marking.missing : std::vector<BoardKey>();
    };
    const auto differs = [&](std::size_t file) {
        const Submission& other = marks.submissions[file];
        return &other != &deciding && standing(file) != Grade::Standing::OtherSize &&
               (earnedBy(other) != earnedBy(deciding) || missingFrom(other) != missingFrom(deciding));
    };
    if (grade.standing == Grade::Standing::Unreadable || std::ranges::none_of(grade.files, differs))
        grade.earned = earnedBy(deciding);
    else
        grade.reason = MarkingWords::tr("%Ln file(s) might be the answer, and they differ", nullptr,
                                        static_cast<int>(grade.files.size()));
    if (student.site == Site::None && !deciding.typedName.isEmpty())
        grade.student.name = grade.student.ownName = deciding.typedName;
    return grade;
}

} // namespace

std::vector<Grade> gradesOf(const Marks& marks)
{
    auto grades = mapped<std::vector<Grade>>(marks.work.students,
                                             [&](const Student& student) { return gradeOf(student, marks); });
    std::erase_if(grades, [](const Grade& grade) { return grade.files.empty(); });
    return grades;
}

} // namespace queenscope
