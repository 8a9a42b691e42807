#include "app/widgets/dialogs/modal_job.h"

#include "app/base/wording/words.h"

#include <QProgressBar>
#include <QtMath>

namespace queenscope {

ModalJob::ModalJob(Scheduler& scheduler, QWidget* owner)
    : m_dialog(makeDialog(owner, tr("Queenscope"), {makePlainLabel({}), new QProgressBar},
                          QDialogButtonBox::Cancel)),
      m_job(scheduler)
{
    m_dialog->findChild<QProgressBar*>()->setAccessibleName(tr("Progress"));
    connect(m_dialog, &QDialog::rejected, this, [this] { m_job.cancel(); });
    m_dialogDelay.setSingleShot(true);
    connect(&m_dialogDelay, &QTimer::timeout, m_dialog, &QDialog::open);
}

void ModalJob::cancel()
{
    m_job.cancel();
    m_dialogDelay.stop();
    m_dialog->hide();
}

void ModalJob::start(const QString& activity, const QString& failure, Job::Errand work, JobKind kind)
{
    const auto show = [this, activity](double fraction) {
        m_dialog->findChild<QProgressBar*>()->setValue(qFloor(100 * fraction));
        m_dialog->findChildren<QLabel*>().last()->setText(
            (activity + ' ' + Words::longWait(m_job.secondsLeft())).trimmed());
    };
    const auto errand = [this, work = std::move(work)](const Progress& progress) {
        return [this, then = work(progress)] {
            cancel();
            then();
        };
    };
    m_job.run({kind, {}, [this] { cancel(); }, failure}, errand, show);
    show(0);
    m_dialogDelay.start(400);
}

} // namespace queenscope
