#include "app/pages/marking/student_list.h"

#include "app/pages/marking/marking_words.h"

#include <QRegularExpression>

namespace queenscope {

namespace {

QString searchable(const QString& text)
{
    static const QRegularExpression accents(R"(\p{Mn})");
    return text.normalized(QString::NormalizationForm_KD).remove(accents).toCaseFolded();
}

} // namespace

std::vector<int> StudentList::rowsOf(const std::vector<Grade>& grades) const
{
    const QStringList words = searchable(search).split(' ', Qt::SkipEmptyParts);
    std::vector<std::tuple<int, QString, QString, int>> keys;
    for (int i = 0; i < std::ssize(grades); ++i) {
        const Grade& grade = grades[i];
        const QString text =
            words.isEmpty() ? QString() : searchable(rowOfStudent(grade).text() + ' ' + grade.reason);
        if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); }))
            keys.emplace_back(pick(order, grade.mark() ? 1 : 0, 0, grade.mark().value_or(-1), 0),
                              order == Order::Reason ? grade.reason : QString(),
                              searchable(grade.student.name), i);
    }
    std::ranges::sort(keys);
    return mapped(keys, [](const auto& key) { return std::get<3>(key); });
}

ListRow rowOfStudent(const Grade& grade)
{
    using enum ListRow::Mark;
    const auto& [given, comment, isOutdated] = grade.amendment;
    const Student& student = grade.student;
    return {student.name,
            isOutdated || comment.isEmpty() ? MarkingWords::verdict(grade)
                                            : MarkingWords::tr("“%1”").arg(comment),
            student.isLate ? MarkingWords::tr("%1, late").arg(student.id) : student.id,
            !grade.mark()         ? Open
            : grade.mark() == 100 ? Good
                                  : Bad,
            grade.mark() ? QString::number(*grade.mark()) : QString(" ")};
}

} // namespace queenscope
