#pragma once

#include "app/base/jobs/job.h"
#include "app/widgets/dialogs/dialogs.h"

#include <QTimer>

namespace queenscope {

/// Work in the background, with a dialog that shows its progress and can cancel it, if it takes long.
class ModalJob : public QObject {
    Q_OBJECT

public:
    ModalJob(Scheduler& scheduler, QWidget* owner);

    /// Cancels any work before it. An exception is shown as an error.
    void start(const QString& activity, const QString& failure, Job::Errand work,
               JobKind kind = JobKind::Urgent);
    void cancel();
    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }

private:
    QDialog* m_dialog;
    QTimer m_dialogDelay;
    Job m_job;
};

} // namespace queenscope
