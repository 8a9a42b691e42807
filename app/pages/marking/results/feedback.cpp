
#include "app/base/storage/files.h"
#include "app/base/storage/zip.h"
#include "app/base/wording/words.h"
#include "app/pages/marking/marking_words.h"
#include "app/pages/marking/results/results.h"
#include "app/paint/board/board_scene.h"
#include "app/paint/files/encoding.h"
#include "core/teach/advice.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace queenscope {
namespace {

QString paragraph(const QString& text, const char* kind)
{
    return text.isEmpty() ? QString()
                          : QString(R"(<p class="%1" dir="auto">%2</p>)").arg(kind, text.toHtmlEscaped());
}

QString feedbackOn(const Submission& submission)
{
    const Numbering numbering = submission.numberingOr({1, false});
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

    return QString(R"(<meta name="student" content="%1">)")
        .arg(QCryptographicHash::hash(student.key.toUtf8(), QCryptographicHash::Sha256).left(8).toHex());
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

QByteArray feedbackPage(const Grade& grade, const Marks& marks)
{
    QString body =
        paragraph(grade.mark() ? Painter::tr("Mark: %1 of 100").arg(*grade.mark()) : QString(), "mark") +
        paragraph(grade.amendment.comment, "comment");
    for (const std::size_t file : grade.files) {
        if (grade.files.size() > 1)
            body += R"(<h2 dir="auto">)" + marks.work.sources[file].ownName.toHtmlEscaped() + "</h2>";
        body += feedbackOn(marks.submissions[file]);
    }
    static const QString form = readTextFile(":/web/feedback.html");
    return form.arg(grade.student.ownName.toHtmlEscaped(), body, languageCode(), tagOf(grade.student))
        .toUtf8();
}

/// Names for pages, which are short enough for any file system, and differ even where capitals do not.
class PageNames {
public:
    QString nameFor(const Student& student, const std::function<bool(const QString&)>& isInUse = {})
    {
        const QString stem =
            safeStem(student.id.isEmpty() ? student.ownName : student.ownName + ' ' + student.id);
        QString name = stem + feedbackEnding;
        for (int copy = 2; m_taken.contains(name.toCaseFolded()) || (isInUse && isInUse(name)); ++copy)
            name = stem + '-' + QString::number(copy) + feedbackEnding;
        m_taken.insert(name.toCaseFolded());
        return name;
    }

    static QString safeStem(QString name)
    {
        static const QRegularExpression unfit(R"([\\/:*?"<>|\x00-\x1f])");
        static const QRegularExpression hiding("^[._~]+");
        name = name.replace(unfit, "_").right(70).remove(hiding);
        return name.isEmpty() ? "student" : name;
    }

private:
    QSet<QString> m_taken;
};

} // namespace

bool holdsFeedback(const QString& folder)
{
    return !QDir(folder).entryList({QString("*") + feedbackEnding}, QDir::Files).isEmpty();
}

void writeFeedback(const Marks& marks, const QString& folder, const Progress& progress)
{
    if (!QDir().mkpath(folder))
        throw Refusal(Painter::tr("the folder cannot be made"));
    PageNames names;
    for (const Grade& grade : marks.grades) {
        reportProgress(progress, static_cast<std::uint64_t>(&grade - marks.grades.data()),
                       marks.grades.size());
        const QString name = names.nameFor(grade.student, [&](const QString& each) {
            return isAnothersPage(QDir(folder).filePath(each), grade.student);
        });
        writeWholeFile(QDir(folder).filePath(name), feedbackPage(grade, marks));
    }
}

QByteArray feedbackAsZip(const Marks& marks, const Progress& progress)
{
    if (marks.grades.empty())
        throw Refusal(Painter::tr("there are no students"));
    PageNames names;
    std::vector<std::pair<QString, QByteArray>> pages;
    for (const Grade& grade : marks.grades) {
        reportProgress(progress, pages.size(), marks.grades.size());
        const Student& student = grade.student;
        // Moodle cuts this at its underscores. Before version 4.1 it needs the last one too.
        const QString folder = student.site == Site::Moodle
                                   ? PageNames::safeStem(student.name).replace('_', ' ') + '_' + student.id +
                                         "_assignsubmission_file_/"
                                   : QString();
        pages.emplace_back(folder + names.nameFor(student), feedbackPage(grade, marks));
    }
    return zipOf(pages);
}

} // namespace queenscope
