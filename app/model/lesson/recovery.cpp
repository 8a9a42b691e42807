#include "app/model/lesson/recovery.h"

#include "app/model/lesson/lesson_format.h"
#include "app/model/storage/files.h"
#include "core/base/input_error.h"

#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QUuid>

namespace queenscope {

Recovery::Recovery(Scheduler& scheduler, const LessonDocument& document, const QString& folder)
    : m_folder(folder), m_copy(m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".unsaved")),
      m_lock(m_copy + ".lock"), m_writing(scheduler)
{
    connect(&document, &LessonDocument::edited, this, [this, &document] {
        const bool wanted =
            document.isModified() && m_folder.mkpath(".") && (m_lock.isLocked() || m_lock.tryLock());
        const auto write = [wanted, copy = m_copy, path = document.path(),
                            lesson = document.lesson()](const JobControl&) {
            try {
                if (wanted)
                    writeWholeFile(copy, path.toUtf8().toPercentEncoding("/") + '\n' + lessonToJson(lesson));
                else
                    QFile::remove(copy);
            } catch (const InputError&) {
                // The edits are still in the window, and saving them reports its own errors.
            }
            return wanted;
        };
        m_writing.start<bool>({JobKind::Urgent}, write, [](bool) {});
    });
}

Recovery::~Recovery()
{
    m_writing.cancelAndWait();
    QFile::remove(m_copy);
}

std::optional<Recovery::Orphan> Recovery::orphan() const
{
    for (const QFileInfo& copy : m_folder.entryInfoList({"*.unsaved"}, QDir::Files, QDir::Time)) {
        QLockFile lock(copy.filePath() + ".lock");
        lock.setStaleLockTime(0);
        QFile file(copy.filePath());
        if (lock.tryLock() && file.open(QIODevice::ReadOnly)) {
            const QString path =
                QString::fromUtf8(QByteArray::fromPercentEncoding(file.readLine().trimmed()));
            return Orphan{copy.filePath(), path, QString::fromUtf8(file.readAll())};
        }
    }
    return std::nullopt;
}

} // namespace queenscope
