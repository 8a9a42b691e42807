#pragma once

#include <QStringList>

#include <functional>

class QWidget;

// Asking for files. These open at once and return at once.
namespace queenscope {

/// `filters` are as for QFileDialog; a name with none of their endings gets the chosen one's. `save` is told
/// which that is.
void askWhereToSave(QWidget* owner, const QString& title, const QString& suggestion,
                    const QStringList& filters, std::function<void(const QString& path, int filter)> save,
                    int firstChoice = 0);
void askForFolder(QWidget* owner, const QString& title, std::function<void(const QString&)> use);
void askWhatToOpen(QWidget* owner, const QString& title, const QStringList& filters,
                   std::function<void(const QStringList&)> open);

} // namespace queenscope
