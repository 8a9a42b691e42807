#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>

class QMenu;

namespace queenscope {

struct ActionSpec {
    /// Stable, for tests and tools.
    const char* name;
    QString text;
    QList<QKeySequence> keys;
};

/// Adds an action to a menu, with a tooltip that gives its key.
QAction* addCommand(QMenu* menu, const ActionSpec& spec, std::function<void()> run);
QAction* addSwitch(QMenu* menu, const ActionSpec& spec, std::function<void(bool)> set);
/// Makes these switches exclude each other.
void makeExclusive(const QList<QAction*>& actions);

} // namespace queenscope
