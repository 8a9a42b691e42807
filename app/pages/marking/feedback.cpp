
#include "app/base/storage/files.h"
#include "app/base/wording/words.h"
#include "app/pages/marking/marking_words.h"
#include "app/pages/marking/students.h"
#include "app/paint/board/board_scene.h"
#include "app/paint/files/encoding.h"
#include "core/teach/advice.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace queenscope {
namespace {

QString feedbackOn(const Submission& submission)
{
    const Numbering numbering = submission.numberingOr({1, false});
    const auto paragraph = [](const QString& text, const char* kind) {
        return text.isEmpty() ? QString()
                              : QString(R"(<p class="%1">%2</p>)").arg(kind, text.toHtmlEscaped());
    };
    QString body = paragraph(MarkingWords::summary(submission), submission.isRight()     ? "right"
                                                                : submission.needsLook() ? ""
                                                                                         : "wrong") +
                   paragraph(MarkingWords::diagnosis(submission), "advice");
    if (submission.findingCount(true) > 0 && !submission.homework->output.wrongSize) {
        // A wrong board says more than a line that is none.
        const Homework& homework = *submission.homework;
        const auto [board, place, verdict, good, excerpt] = submission.finding(
            homework.marking.invalid.empty() ? 0 : static_cast<int>(homework.output.reading.misfits.size()),
            true, numbering);
        body += paragraph(board ? Painter::tr("%1 (%2): %3").arg(numbering.board(*board), place, verdict)
                                : Words::capitalised(verdict),
                          "") +
                paragraph(excerpt, "excerpt");
        if (board) {
            const QString svg = QString::fromUtf8(
                encodePicture(boardPicture(snapshotByHand(Problem(board->size()), board->queens()),
                                           {false, false, false, false}),
                              PictureFormat::Svg, {.numbering = numbering}));
            body += svg.mid(svg.indexOf("<svg"));
        }
    }
    return body + paragraph(MarkingWords::manner(submission), "manner");
}

/// Tells a student's page from a namesake's, without giving away where their work lies.
QString tagOf(const Student& student)
{
    const QString path = QDir::cleanPath(student.root.folder + '/' + student.ownName());
    return QString(R"(<meta name="student" content="%1">)")
        .arg(QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256).left(8).toHex());
}

/// Such as one that was written for another section, into the same folder.
bool isAnothersPage(const QString& path, const Student& student)
{
    QFile file(path);
    const QString start = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
                              ? QString::fromUtf8(file.read(1000))
                              : QString();
    return start.contains(R"(<meta name="student")") && !start.contains(tagOf(student));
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
        .arg(student.ownName().toHtmlEscaped(), body, languageCode(), tagOf(student))
        .toUtf8();
}

} // namespace

bool holdsFeedback(const QString& folder)
{
    return !QDir(folder).entryList({QString("*") + feedbackEnding}, QDir::Files).isEmpty();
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
        const QString stem = each.ownName()
                                 .normalized(QString::NormalizationForm_C)
                                 .replace(unfit, "_")
                                 .right(70)
                                 .remove(QRegularExpression("^[._]+"));
        const auto pathOf = [&](const QString& name) { return QDir(folder).filePath(name + feedbackEnding); };
        QString name = stem.isEmpty() ? "student" : stem;
        for (int copy = 2; taken.contains(name.toCaseFolded()) || isAnothersPage(pathOf(name), each); ++copy)
            name = stem + '-' + QString::number(copy);
        taken.insert(name.toCaseFolded());
        writeWholeFile(pathOf(name), feedbackPage(each));
    }
    return static_cast<int>(taken.size());
}

} // namespace queenscope
