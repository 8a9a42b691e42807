#include "app/base/storage/files.h"
#include "app/export/slides.h"
#include "app/export/web/web_form.h"
#include "app/lesson/lesson_format.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace queenscope {

namespace {

QString pageNameOf(const QString& lessonPath)
{
    return QFileInfo(lessonPath).completeBaseName() + ".html";
}

void refuseToReplaceOthers(const QString& path)
{
    QFile file(path);
    if (file.exists() && !(QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
                           file.read(1000).contains(generatorTag.data())))
        throw Refusal(Painter::tr("the folder has a file %1 that Queenscope did not write")
                          .arg(QFileInfo(path).fileName()));
}

} // namespace

QStringList lessonsIn(const QString& folder)
{
    QFileInfoList files = QDir(folder).entryInfoList({"*.queens"}, QDir::Files, QDir::Name);
    static const QRegularExpression digits(R"(\d+)");
    std::ranges::stable_sort(files, {}, [](const QFileInfo& file) {
        return digits.match(file.fileName()).captured().toULongLong();
    });
    return mapped<QStringList>(files, &QFileInfo::absoluteFilePath);
}

QString writeLessonSite(QStringList paths, const std::function<Lesson(const QString&)>& read,
                        const QString& folder, const ExportStyle& style, const Progress& progress)
{
    if (paths.isEmpty())
        throw Refusal(Painter::tr("there are no lessons"));
    std::vector<std::pair<QString, QByteArray>> pages;
    const auto isTaken = [&](const QString& name) {
        return name.toLower() == "index.html" || std::ranges::any_of(pages, [&](const auto& page) {
                   return page.first.toLower() == name.toLower();
               });
    };
    QString list;
    QStringList shortfalls;
    for (qsizetype i = 0; i < paths.size(); ++i) {
        const QFileInfo file(paths[i]);
        const Progress overall = [&](double fraction) {
            return !progress ||
                   progress((static_cast<double>(i) + fraction) / static_cast<double>(paths.size()));
        };
        explaining(file.fileName().toStdString() + ": ", [&] {
            const QString name = pageNameOf(paths[i]);
            if (isTaken(name))
                throw Refusal(Painter::tr("another page has its name"));
            Lesson lesson = read(paths[i]);
            const QString beside = file.dir().filePath(lesson.next);
            const QString next = QFileInfo(beside).isFile() ? beside : builtInLessons + '/' + lesson.next;
            if (!QFileInfo(next).isFile())
                lesson.next.clear();
            else if (!contains(paths, pageNameOf(next), pageNameOf))
                paths << next;
            lesson.title = lesson.title.isEmpty() ? file.completeBaseName() : lesson.title;
            const PreparedLesson prepared = prepareLesson(lesson, [&](double) { return overall(0); });
            const auto [contents, shortfall] = encodeWebPage(prepared, style, overall);
            pages.emplace_back(name, contents);
            list +=
                QString(R"(<li><a href="./%1" dir="auto">%2</a></li>)"
                        "\n")
                    .arg(QString::fromLatin1(QUrl::toPercentEncoding(name)), lesson.title.toHtmlEscaped());
            if (!shortfall.isEmpty())
                shortfalls << file.fileName() + ": " + shortfall;
        });
    }
    pages.emplace_back("index.html",
                       webPageFrom("index.html",
                                   {{"title", Painter::tr("Lessons").toHtmlEscaped()}, {"lessons", list}}, {},
                                   style.dark));
    if (!QDir().mkpath(folder))
        throw Refusal(Painter::tr("the folder cannot be made"));
    for (const auto& [name, contents] : pages)
        refuseToReplaceOthers(QDir(folder).filePath(name));
    for (const auto& [name, contents] : pages)
        writeWholeFile(QDir(folder).filePath(name), contents);
    return shortfalls.join(' ');
}

} // namespace queenscope
