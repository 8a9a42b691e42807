#include "app/widgets/controls/actions.h"

#include "app/base/wording/keys.h"
#include "app/base/wording/strategy_text.h"

#include <QActionGroup>

namespace queenscope {
namespace {

QAction* addSpecified(QMenu* menu, const ActionSpec& spec)
{
    QAction* action = menu->addAction(spec.text);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.keys);
    // Otherwise a Mac moves actions into its application menu by what their English text begins with.
    action->setMenuRole(QAction::NoRole);
    if (!spec.keys.isEmpty() && !spec.keys.first().isEmpty())
        action->setToolTip(withKey(action->toolTip(), spec.keys.first()[0]));
    if (!spec.label.isEmpty())
        action->setIconText(spec.label);
    return action;
}

} // namespace

QAction* addCommand(QMenu* menu, const ActionSpec& spec, std::function<void()> run)
{
    QAction* action = addSpecified(menu, spec);
    QObject::connect(action, &QAction::triggered, action, std::move(run));
    return action;
}

QAction* addSwitch(QMenu* menu, const ActionSpec& spec, std::function<void(bool)> set)
{
    QAction* action = addSpecified(menu, spec);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, action, std::move(set));
    return action;
}

void addGroups(QMenu* menu, const QList<QList<QAction*>>& groups)
{
    for (const QList<QAction*>& group : groups) {
        menu->addSeparator();
        menu->addActions(group);
    }
}

void clearLater(QMenu* menu)
{
    for (QAction* action : menu->actions()) {
        menu->removeAction(action);
        action->deleteLater();
    }
}

void makeExclusive(const QList<QAction*>& actions)
{
    auto* group = new QActionGroup(actions.first()->parent());
    for (QAction* action : actions)
        group->addAction(action);
}

QString withMenuKeys(const QString& text, const QMenu* menu)
{
    const QKeySequence key = QKeySequence::mnemonic(menu->title());
    if (key.isEmpty())
        return text;
    const auto* parent = qobject_cast<const QMenu*>(menu->parent());
    if (parent == nullptr)
        return withKey(text, key[0]);
    return QString("%1 (%2, %3)")
        .arg(text, keyName(QKeySequence::mnemonic(parent->title())[0]), keyName(key[0].key()));
}

QKeySequence digitKey(Qt::Modifiers modifiers, qsizetype index)
{
    return index < 9 ? modifiers | static_cast<Qt::Key>(Qt::Key_1 + index) : QKeySequence();
}

bool isOneOf(const QKeyEvent& event, const Keys& keys)
{
    return (event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier &&
           keys.contains(static_cast<Qt::Key>(event.key()));
}

bool claimsKeys(QEvent* event, const Keys& keys)
{
    if (event->type() != QEvent::ShortcutOverride || !isOneOf(*static_cast<QKeyEvent*>(event), keys))
        return false;
    event->accept();
    return true;
}

void groupByIdea(QMenu* menu)
{
    menu->setToolTipsVisible(true);
    const QList<QAction*> actions = menu->actions();
    for (int i = 0; i < std::ssize(allStrategies); ++i) {
        actions.at(i)->setToolTip(textOf(allStrategies.at(i)).summary);
        if (const Idea idea = rulesOf(allStrategies.at(i)).idea;
            i == 0 || idea != rulesOf(allStrategies.at(i - 1)).idea)
            menu->insertSection(actions.at(i), titleOf(idea));
    }
}

} // namespace queenscope
