#pragma once

#include <QAction>
#include <QHash>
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

/// The actions of one page, found by name.
class ActionSet : public QObject {
public:
    explicit ActionSet(QWidget* page) : m_page(page) {}

    /// The action must exist.
    [[nodiscard]] QAction* operator[](const char* name) const;

protected:
    [[nodiscard]] QWidget* page() const { return m_page; }

private:
    QWidget* m_page;
    mutable QHash<QByteArray, QAction*> m_found;
};

} // namespace queenscope
