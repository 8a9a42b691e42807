#include "app/lesson/recovery.h"

#include "app/base/storage/files.h"
#include "app/lesson/lesson_format.h"

#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QUuid>

namespace queenscope {

Recovery::Recovery(Scheduler& scheduler, const LessonDocument& document, const QString& folder)
    : m_folder(folder), m_copy(m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".unsaved")),
      m_lock(m_copy + ".lock"), m_writing(scheduler)
{
    const auto keep = [this, &document] {
        const bool wanted = (document.isModified() || document.hasDraft()) && m_folder.mkpath(".") &&
                            (m_lock.isLocked() || m_lock.tryLock());
        const auto write = [wanted, copy = m_copy, file = document.file(),
                            lesson = document.drafted()](const JobControl&) {
            try {
                if (wanted)
                    writeWholeFile(copy, file.path.toUtf8().toPercentEncoding("/") + ' ' + file.fingerprint +
                                             '\n' + lessonToJson(lesson));
                else
                    removeFile(copy);
            } catch (const InputError&) {
                // The edits are still in the window, and saving them reports its own errors.
            }
            return wanted;
        };
        m_writing.start<bool>({JobKind::Urgent}, write, [](bool) {});
    };
    connect(&document, &LessonDocument::edited, this, keep);
    connect(&document, &LessonDocument::draftChanged, this, keep);
}

Recovery::~Recovery()
{
    m_writing.cancelAndWait();
    removeFile(m_copy);
}

std::optional<Recovery::Orphan> Recovery::orphan() const
{
    for (const QFileInfo& copy : m_folder.entryInfoList({"*.unsaved"}, QDir::Files, QDir::Time)) {
        QLockFile lock(copy.filePath() + ".lock");
        lock.setStaleLockTime(0);
        QFile file(copy.filePath());
        if (lock.tryLock() && file.open(QIODevice::ReadOnly)) {
            // The first line has the lesson's path and, after a space, any fingerprint.
            const QByteArrayList head = file.readLine().simplified().split(' ');
            const LessonFile own{QString::fromUtf8(QByteArray::fromPercentEncoding(head.first())),
                                 head.value(1)};
            return Orphan{copy.filePath(), own, QString::fromUtf8(file.readAll())};
        }
    }
    return std::nullopt;
}

} // namespace queenscope
