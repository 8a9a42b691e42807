#include "app/gui/widgets/errand.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QtMath>

namespace queenscope {

Errand::Errand(QWidget* owner) : m_owner(owner), m_dialog(new QDialog(owner))
{
    m_dialog->setWindowTitle(tr("Queenscope"));
    auto* bar = new QProgressBar;
    bar->setAccessibleName(tr("Progress"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    layOutDialog(m_dialog, {makePlainLabel({}), bar, buttons});
    connect(buttons, &QDialogButtonBox::rejected, m_dialog, &QDialog::reject);
    connect(m_dialog, &QDialog::rejected, this, [this] { m_job.cancel(); });
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, m_dialog, &QDialog::open);
}

void Errand::start(const QString& activity, const QString& failure, Work work)
{
    m_dialog->findChild<QLabel*>()->setText(activity);
    auto* bar = m_dialog->findChild<QProgressBar*>();
    bar->setValue(0);
    m_patience.start(400);
    m_job.start([=, this, work = std::move(work)](Job::Link& link) {
        std::function<void()> afterwards;
        try {
            afterwards = work([&](double fraction) {
                if (link.isProgressDue())
                    link.post([=] { bar->setValue(qFloor(100 * fraction)); });
                return !link.isCancelled();
            });
        } catch (const std::exception& error) {
            afterwards = [this, failure, cause = QString::fromUtf8(error.what())] {
                showError(m_owner, failure, cause);
            };
        }
        link.finish([this, afterwards] {
            finish();
            if (afterwards)
                afterwards();
        });
    });
}

void Errand::finish()
{
    m_patience.stop();
    m_dialog->hide();
}

} // namespace queenscope
