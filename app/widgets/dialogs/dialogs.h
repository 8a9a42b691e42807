#pragma once

#include <QList>
#include <QPoint>
#include <QString>

#include <functional>
#include <vector>

class QDialog;
class QLabel;
class QWidget;
namespace queenscope {

/// It wraps, and never takes its text for markup.
QLabel* makePlainLabel(const QString& text);
void layOutDialog(QDialog* dialog, const QList<QWidget*>& parts);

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
