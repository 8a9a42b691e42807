#include "app/base/storage/fields.h"
#include "app/pages/marking/marking_words.h"
#include "app/pages/marking/results/results.h"

namespace queenscope {

namespace {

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

QString remarkOn(const Grade& grade, const Marks& marks)
{
    return mapped<QStringList>(grade.files,
                               [&](std::size_t file) {
                                   return (grade.files.size() > 1 ? marks.work.sources[file].ownName + ": "
                                                                  : QString()) +
                                          MarkingWords::summary(marks.submissions[file]);
                               })
        .join(" | ");
}

} // namespace

QByteArray marksAsCsv(const Marks& marks)
{
    QString text = "student,result,size,boards,solutions,wrong,duplicates,missing,diagnosis,score,reveal,"
                   "again,remark,id,mark,comment\n";
    for (const Grade& grade : marks.grades) {
        const QString result = pick(grade.standing, "skipped", "fault", "ok", "unreadable", "fault");
        text += (QStringList{csvField(grade.student.name), result} + figuresOf(marks.decidingFile(grade))
                 << csvField(remarkOn(grade, marks)) << csvField(grade.student.id)
                 << (grade.mark() ? QString::number(*grade.mark()) : QString())
                 << csvField(grade.amendment.comment))
                    .join(',') +
                '\n';
    }
    return text.toUtf8();
}

} // namespace queenscope
