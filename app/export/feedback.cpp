#include "app/export/feedback.h"

#include "app/export/encoding.h"
#include "app/export/figures.h"
#include "app/model/practice/practice_words.h"
#include "app/model/practice/students.h"
#include "app/model/storage/files.h"
#include "app/model/wording/faults.h"
#include "app/model/wording/words.h"
#include "core/teach/advice.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QSet>

namespace queenscope {
namespace {

constexpr QLatin1String pageEnding(".feedback.html");

QString feedbackOn(const Submission& submission)
{
    const QScopedValueRollback numbering(Numbering::current(), {submission.firstNumber().value_or(1), false});
    const auto paragraph = [](const QString& text, const char* kind) {
        return text.isEmpty() ? QString()
                              : QString(R"(<p class="%1">%2</p>)").arg(kind, text.toHtmlEscaped());
    };
    QString body = paragraph(PracticeWords::summary(submission), submission.isRight() ? "right" : "wrong") +
                   paragraph(PracticeWords::diagnosis(submission), "advice");
    if (submission.findingCount(true) > 0 && !submission.homework->output.wrongSize) {
        // A wrong board says more than a line that is none.
        const Homework& homework = *submission.homework;
        const auto [board, place, verdict, good, excerpt] = submission.finding(
            homework.marking.invalid.empty() ? 0 : static_cast<int>(homework.output.reading.misfits.size()),
            true);
        body += paragraph(board ? Painter::tr("%1 (%2): %3").arg(Words::board(*board), place, verdict)
                                : Words::capitalised(verdict),
                          "") +
                paragraph(excerpt, "excerpt");
        if (board) {
            const QString svg = QString::fromUtf8(
                encodePicture(boardPicture(snapshotByHand(Problem(board->size()), board->queens()),
                                           {false, false, false, false}),
                              PictureFormat::Svg, {}));
            body += svg.mid(svg.indexOf("<svg"));
        }
    }
    return body + paragraph(PracticeWords::manner(submission), "manner");
}

QByteArray feedbackPage(const Student& student)
{
    QString body;
    for (const Submission* file : student.files) {
        if (student.files.size() > 1)
            body += R"(<h2 dir="auto">)" + file->name.mid(student.name.size() + 1).toHtmlEscaped() + "</h2>";
        body += feedbackOn(*file);
    }
    return readTextFile(":/web/feedback.html")
        .arg(student.name.toHtmlEscaped(), body, languageCode())
        .toUtf8();
}

} // namespace

bool holdsFeedback(const QString& folder)
{
    return !QDir(folder).entryList({QString("*") + pageEnding}, QDir::Files).isEmpty();
}

int writeFeedback(const Marks& marks, const QString& folder, const Progress& progress)
{
    if (!QDir().mkpath(folder))
        throw Refusal(Painter::tr("the folder cannot be made"));
    static const QRegularExpression unfit(R"([\\/:*?"<>|\x00-\x1f])");
    QSet<QString> taken;
    const std::vector<Student> students = studentsOf(marks);
    for (const Student& each : students) {
        reportProgress(progress, static_cast<std::uint64_t>(&each - students.data()), students.size());
        if (each.files.front()->isSkipped)
            continue;
        // Short enough for any file system, and different even where capitals are not.
        const QString stem =
            QString(each.name).replace(unfit, "_").right(70).remove(QRegularExpression("^[._]+"));
        QString name = stem;
        for (int copy = 2; taken.contains(name.toLower()); ++copy)
            name = stem + '-' + QString::number(copy);
        taken.insert(name.toLower());
        writeWholeFile(QDir(folder).filePath(name + pageEnding), feedbackPage(each));
    }
    return static_cast<int>(taken.size());
}

} // namespace queenscope
