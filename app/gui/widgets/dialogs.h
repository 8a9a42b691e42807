#pragma once

#include "app/model/job.h"
#include "core/count/progress.h"

#include <QTimer>

#include <vector>

class QDialog;
class QWidget;
namespace queenscope {

/// These open at once and return at once. What they show is plain text.
void showError(QWidget* owner, const QString& headline, const QString& cause);

struct Choice {
    QString text;
    std::function<void()> run;
};

/// The first choice is the default, and Esc takes the last.
void askWhich(QWidget* owner, const QString& question, const QString& detail,
              const std::vector<Choice>& choices);

/// `accept` may throw InputError, whose message then shows in the dialog, which stays open.
void askForText(QWidget* owner, const QString& title, const QString& prompt, const QString& text,
                std::function<void(const QString&)> accept);

void askForNote(QWidget* owner, const QString& title, const QString& note,
                std::function<void(const QString& title, const QString& note)> accept);

/// `filters` are as for QFileDialog; a name without an ending gets the chosen one's. `save` is told which
/// that is.
void askWhereToSave(QWidget* owner, const QString& title, const QString& suggestion,
                    const QStringList& filters, std::function<void(const QString& path, int filter)> save);
void askWhatToOpen(QWidget* owner, const QString& title, const QStringList& filters,
                   std::function<void(const QStringList&)> open);

/// Work in the background, with a dialog that shows its progress and can cancel it, if it takes long.
class Errand : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, and returns what to do afterwards on this one. An exception is shown as an
    /// error.
    using Work = std::function<std::function<void()>(const Progress&)>;

    explicit Errand(QWidget* owner);

    /// Cancels any work before it.
    void start(const QString& activity, const QString& failure, Work work);

private:
    void finish();

    QWidget* m_owner;
    QDialog* m_dialog;
    QTimer m_patience;
    Job m_job;
};

} // namespace queenscope
