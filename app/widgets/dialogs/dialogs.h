#pragma once

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QList>
#include <QString>

#include <functional>
#include <vector>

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

/// A passing word that something is done.
void showTip(QPoint onScreen, const QString& text);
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

} // namespace queenscope
