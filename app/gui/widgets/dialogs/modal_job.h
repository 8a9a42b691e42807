#pragma once

#include "app/gui/widgets/dialogs/dialogs.h"
#include "app/model/jobs/job.h"
#include "core/base/progress.h"

#include <QDialog>
#include <QTimer>
#include <QWidget>

namespace queenscope {

/// Work in the background, with a dialog that shows its progress and can cancel it, if it takes long.
class ModalJob : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, and returns what to do afterwards on this one. An exception is shown as an
    /// error.
    using Work = std::function<std::function<void()>(const Progress&)>;

    ModalJob(Scheduler& scheduler, QWidget* owner);

    /// Cancels any work before it.
    void start(const QString& activity, const QString& failure, Work work, JobKind kind = JobKind::Urgent);
    void cancel();

private:
    QDialog* m_dialog;
    QTimer m_dialogDelay;
    Job m_job;
};

} // namespace queenscope
