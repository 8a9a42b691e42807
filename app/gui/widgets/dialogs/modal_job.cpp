#include "app/gui/widgets/dialogs/modal_job.h"

#include "app/model/wording/words.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QtMath>

namespace queenscope {

ModalJob::ModalJob(Scheduler& scheduler, QWidget* owner) : m_dialog(new QDialog(owner)), m_job(scheduler)
{
    m_dialog->setWindowTitle(tr("Queenscope"));
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    layOutDialog(m_dialog, {makePlainLabel({}), bar, buttons});
    connect(buttons, &QDialogButtonBox::rejected, m_dialog, &QDialog::reject);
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

void ModalJob::start(const QString& activity, const QString& failure, Work work, JobKind kind)
{
    m_dialog->findChild<QLabel*>()->setText(activity);
    auto* bar = m_dialog->findChild<QProgressBar*>();
    bar->setValue(0);
    m_dialogDelay.start(400);
    const auto finish = [this] {
        m_dialogDelay.stop();
        m_dialog->hide();
    };
    using Outcome = std::pair<double, std::function<void()>>;
    const auto run = [work = std::move(work)](JobContext<Outcome>& context) {
        return Outcome(1, work([&](double fraction) {
                           if (context.isReportDue())
                               context.report({fraction, nullptr});
                           return !context.isStopped();
                       }));
    };
    m_job.start<Outcome>({kind, {}, finish, failure}, run, [=, this](const Outcome& outcome) {
        bar->setValue(qFloor(100 * outcome.first));
        m_job.setFraction(outcome.first);
        m_dialog->findChild<QLabel*>()->setText(
            (activity + ' ' + Words::longWait(m_job.secondsLeft())).trimmed());
        if (!m_job.isRunning()) {
            finish();
            outcome.second();
        }
    });
}

} // namespace queenscope
