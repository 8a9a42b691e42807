#pragma once

#include "core/base/count.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QList>
#include <QString>
#include <QStringList>
#include <QWidget>

#include <functional>
#include <optional>
#include <vector>

class QWidget;

namespace queenscope {

/// It wraps, and never takes its text for markup.
QLabel* makePlainLabel(const QString& text);
/// With buttons below its parts. Cancel rejects it.
QDialog* makeDialog(QWidget* owner, const QString& title, const QList<QWidget*>& parts,
                    QDialogButtonBox::StandardButtons buttons);
/// Opens a dialog with OK and Cancel. `accept` may throw InputError, whose cause then shows in `message`, and
/// the dialog stays open. The first field has the keyboard.
QDialog* openForm(QWidget* owner, const QString& title, const QList<QWidget*>& parts, QLabel* message,
                  std::function<void()> accept);

/// These open at once and return at once. What they show is plain text.
void showError(QWidget* owner, const QString& headline, const QString& cause);

/// Shows the cause of any InputError, and returns whether there was none.
bool attempt(QWidget* owner, const QString& failure, const std::function<void()>& work);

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

/// None is chosen at first.
void askToChoose(QWidget* owner, const QString& question, const QStringList& choices,
                 std::function<void(const QString&)> use);
/// For a text that may be long.
void showReport(QWidget* owner, const QString& headline, const QString& text);

// Asking for files. These open at once and return at once.

/// `filters` are as for QFileDialog; a name with none of their endings gets the chosen one's. `save` is told
/// which that is.
void askWhereToSave(QWidget* owner, const QString& title, const QString& suggestion,
                    const QStringList& filters, std::function<void(const QString& path, int filter)> save,
                    int firstChoice = 0);
void askForFolder(QWidget* owner, const QString& title, std::function<void(const QString&)> use);
void askWhatToOpen(QWidget* owner, const QString& title, const QStringList& filters,
                   std::function<void(const QStringList&)> open);

/// One thing that can be gone to by its number.
struct GoToTarget {
    QString name;
    Count least = 0;
    std::optional<Count> most;
    std::function<void(Count)> go;
    bool complete = true; // or more may still be found
};

/// Asks for a 64-bit number, and stays open with the reason if it will not do.
void askWhereToGo(QWidget* owner, const std::vector<GoToTarget>& targets);

} // namespace queenscope
