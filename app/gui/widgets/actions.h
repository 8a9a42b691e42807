#pragma once

#include <QAction>
#include <QHash>
#include <QKeySequence>

#include <functional>

class QKeyEvent;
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

using Keys = QList<Qt::Key>;
inline const Keys arrowKeys{Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down};
/// Whether one of these keys is pressed, with no modifier.
bool isOneOf(const QKeyEvent& event, const Keys& keys);
/// For a widget's `event`: keeps these keys from the page's shortcuts. Returns whether the event is dealt
/// with.
bool claimsKeys(QEvent* event, const Keys& keys);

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
