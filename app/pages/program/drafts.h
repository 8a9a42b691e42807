#pragma once

#include "app/base/jobs/job.h"

#include <QHash>
#include <QTimer>

namespace queenscope {

/// Edits of programs that have not been saved. They outlast closing the program, the window or the computer's
/// lid.
class Drafts {
public:
    struct Draft {
        /// The file as it was when the editing began.
        QString base;
        QString text;
    };

    explicit Drafts(Scheduler& scheduler);
    ~Drafts();
    Q_DISABLE_COPY_MOVE(Drafts)

    /// Without this, they last only as long as the window.
    void keepIn(const QString& folder) { m_folder = folder; }

    [[nodiscard]] std::optional<Draft> of(const QString& path) const;
    void set(const QString& path, const std::optional<Draft>& draft);

private:
    [[nodiscard]] QString fileFor(const QString& path) const;
    [[nodiscard]] std::function<void()> writing() const;

    QString m_folder;
    /// Those that were changed in this window, by their files.
    QHash<QString, std::optional<Draft>> m_changed;
    QTimer m_pause;
    Job m_job;
};

} // namespace queenscope
