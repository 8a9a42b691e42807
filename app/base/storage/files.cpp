#include "app/base/storage/files.h"

#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QSaveFile>
#include <QTextStream>
#include <QThread>

#include <fstream>

namespace queenscope {
namespace {

/// How much of a text is looked at, to tell whether it is a lesson.
constexpr qsizetype tellingLength = 4096;

/// Windows cannot replace or remove a file while another program reads it, as virus scanners briefly do.
constexpr int mostTries = 20;
constexpr int millisecondsBetweenTries = 50;

bool beginsLikeALesson(QStringView text)
{
    const QStringView start = text.left(tellingLength).trimmed();
    return start.startsWith(u'{') && start.contains(uR"("stops")");
}

} // namespace

void refuseAsTooLarge(std::size_t mostBytes)
{
    throw Refusal(Words::tr("it is larger than %1 MB, which is the limit").arg(mostBytes >> 20));
}

QString readTextFile(const QString& path, std::size_t mostBytes)
{
    QFile file(path);
    if (QFileInfo(path).isDir())
        throw Refusal(QDir(path).isEmpty(QDir::Files) ? Words::tr("it is a folder with no files in it")
                                                      : Words::tr("it is a folder"));
    // By its descriptor: as a FILE, Qt on Windows takes the end of a pipe for an error.
    constexpr int standardInput = 0;
    if (!(path == "-" ? file.open(standardInput, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Refusal(file.errorString());
    const auto most = static_cast<qint64>(mostBytes);
    // A pipe has no size, and on Windows asking for it is an error. It is read until it has proved too long.
    const qint64 size = file.isSequential() ? 0 : file.size();
    QByteArray bytes;
    for (qsizetype before = -1; size <= most && bytes.size() <= most && bytes.size() > before;) {
        before = bytes.size();
        bytes += file.read(1 << 20);
    }
    if (std::max<qint64>(size, bytes.size()) > most)
        refuseAsTooLarge(mostBytes);
    if (file.error() != QFile::NoError)
        throw Refusal(file.errorString());
    return textOf(bytes);
}

QString readRegularFile(const QString& path, std::size_t mostBytes)
{
    if (const QFileInfo file(path); file.exists() && !file.isFile())
        throw Refusal(Words::tr("it is not a regular file"));
    return readTextFile(path, mostBytes);
}

QByteArray readBytesAt(const std::filesystem::path& path)
{
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(path, error);
    if (error)
        throw Refusal(error.message());
    if (size > maxInputBytes)
        refuseAsTooLarge(maxInputBytes);
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), bytes.size()))
        throw Refusal(std::generic_category().message(errno));
    return bytes;
}

QString textOf(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll();
}

void refuseLessonAsBoards(QStringView text)
{
    if (beginsLikeALesson(text))
        throw Refusal(Words::tr("it is a lesson, and holds no boards to check"));
}

bool isLessonFile(const QString& path)
{
    if (path.endsWith(".queens", Qt::CaseInsensitive))
        return true;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    return beginsLikeALesson(QTextStream(&file).read(tellingLength));
}

void writeWholeFile(const QString& path, const QByteArray& contents)
{
    if (const QFileInfo old(path); old.exists() && !old.isFile())
        throw Refusal(Words::tr("it is not a regular file"));
    if (const QDir folder = QFileInfo(path).dir(); !folder.exists())
        throw Refusal(Words::tr("there is no folder '%1'").arg(QDir::toNativeSeparators(folder.path())));
    for (int tries = 1;; ++tries) {
        QSaveFile file(path);
        // `commit` in Qt 6.4 does not notice that its own flush has failed.
        if (file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size() && file.flush() &&
            file.commit())
            return;
        if (file.error() != QFile::RenameError || tries == mostTries)
            throw Refusal(file.errorString());
        QThread::msleep(millisecondsBetweenTries);
    }
}

void removeFile(const QString& path)
{
    for (int tries = 1; !QFile::remove(path) && QFile::exists(path) && tries < mostTries; ++tries)
        QThread::msleep(millisecondsBetweenTries);
}

} // namespace queenscope
