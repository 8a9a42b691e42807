#include "app/pages/marking/students.h"

#include "app/base/storage/fields.h"
#include "app/pages/marking/marking_words.h"

namespace queenscope {
namespace {

/// The greatest among a student's files is their result. Solutions of another size are no fault while a file
/// is still to be looked at.
enum class Standing : std::uint8_t { Skipped, OtherSize, Right, Unreadable, Faulty };

Standing standingOf(const Submission& file)
{
    if (!file.error.isEmpty())
        return file.isSkipped ? Standing::Skipped : Standing::Unreadable;
    if (file.isRight())
        return Standing::Right;
    return file.homework && file.homework->output.wrongSize && !file.homework->output.remarks.crashLine
               ? Standing::OtherSize
               : Standing::Faulty;
}

QString csvField(QString text)
{
    // A spreadsheet would run what begins like a formula.
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    return '"' + text.replace('"', R"("")") + '"';
}

QStringList figuresOf(const Submission& file)
{
    if (file.result)
        return QStringList(7) << QString::number(file.result->score)
                              << (file.result->usedReveal ? "yes" : "no")
                              << (file.result->usedAgain ? "yes" : "no");
    if (const auto& large = file.large)
        return QStringList{QString::number(large->size), "1", large->clash ? "0" : "1",
                           large->clash ? "1" : "0"} +
               QStringList(6);
    if (!file.homework)
        return QStringList(10);
    const BoardList& boards = file.homework->output.reading.boards;
    const Marking& marking = file.homework->marking;
    const auto compared = [&](std::size_t count) {
        return marking.expect == Expect::Any ? QString() : QString::number(count);
    };
    return QStringList{boards.boardSize() > 0 ? QString::number(boards.boardSize()) : QString(),
                       QString::number(boards.count()),
                       QString::number(boards.count() - std::ssize(marking.invalid)),
                       QString::number(marking.invalid.size()),
                       compared(marking.duplicates.size()),
                       compared(marking.missing.size()),
                       marking.diagnosis() ? nameOf(*marking.diagnosis()) : QString()} +
           QStringList(3);
}

QString remarkOn(const Student& student)
{
    if (student.files.size() == 1)
        return MarkingWords::summary(*student.files.front());
    return mapped<QStringList>(student.files,
                               [&](const Submission* file) {
                                   return file->name.mid(student.name.size() + 1) + ": " +
                                          MarkingWords::summary(*file);
                               })
        .join(" | ");
}

} // namespace

std::vector<Student> studentsOf(const Marks& marks)
{
    std::vector<Student> students;
    for (const auto& [first, end] : studentRanges(marks.sources)) {
        auto& [name, files, root] =
            students.emplace_back(Student{marks.sources[first].student, {}, marks.sources[first].root});
        for (std::size_t i = first; i < end; ++i)
            files.push_back(&marks.submissions[i]);
        std::ranges::stable_sort(files, std::greater(),
                                 [](const Submission* file) { return standingOf(*file); });
        files.erase(std::find_if(files.begin() + 1, files.end(), std::mem_fn(&Submission::isSkipped)),
                    files.end());
        if (name.isEmpty())
            name = files.front()->name;
    }
    return students;
}

QByteArray marksAsCsv(const Marks& marks)
{
    QString text =
        "student,result,size,boards,solutions,wrong,duplicates,missing,diagnosis,score,reveal,again,remark\n";
    for (const Student& student : studentsOf(marks)) {
        const Submission& deciding = *student.files.front();
        const QString result = pick(standingOf(deciding), "skipped", "fault", "ok", "unreadable", "fault");
        text +=
            (QStringList{csvField(student.name), result} + figuresOf(deciding) << csvField(remarkOn(student)))
                .join(',') +
            '\n';
    }
    return text.toUtf8();
}

} // namespace queenscope
