#pragma once

#include "app/lesson/lesson_document.h"

#include <QDir>
#include <QLockFile>

namespace queenscope {

/// Keeps a copy of a lesson's unsaved edits, which only a crash leaves behind. If the folder cannot be
/// written, there is no copy.
class Recovery : public QObject {
public:
    struct Orphan {
        QString copy;
        /// The lesson's own file, if it had one.
        LessonFile file;
        QString json;
    };

    Recovery(Scheduler& scheduler, const LessonDocument& document, const QString& folder);
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// The newest copy that no running program owns.
    [[nodiscard]] std::optional<Orphan> orphan() const;

private:
    QDir m_folder;
    QString m_copy;
    QLockFile m_lock;
    Job m_writing;
};

} // namespace queenscope
