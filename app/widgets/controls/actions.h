#pragma once

#include "app/base/storage/fields.h"

#include <QAction>
#include <QKeyEvent>
#include <QKeySequence>
#include <QMenu>
#include <QWheelEvent>

namespace queenscope {

struct ActionSpec {
    /// Stable, for tests and tools.
    QString name;
    QString text;
    QList<QKeySequence> keys = {};
    /// For a button, if that differs from the text.
    QString label = {};
};

/// Adds an action to a menu, with a tooltip that gives its key.
QAction* addCommand(QMenu* menu, const ActionSpec& spec, std::function<void()> run);
QAction* addSwitch(QMenu* menu, const ActionSpec& spec, std::function<void(bool)> set);
/// Adds actions that belong to other menus, with a line before each group.
void addGroups(QMenu* menu, const QList<QList<QAction*>>& groups);

/// Empties a menu, of which one action may be running now.
void clearLater(QMenu* menu);
/// Makes these switches exclude each other.
void makeExclusive(const QList<QAction*>& actions);

/// Calls `apply` now, and after each signal for as long as `context` lives.
template <typename Sender, typename Signal, typename Apply>
void follow(const Sender* sender, Signal signal, QObject* context, const Apply& apply)
{
    apply();
    QObject::connect(sender, signal, context, apply);
}

/// A switch for one flag of a model's view, which `field` picks out. The model's `changed` keeps it checked.
template <typename Model, typename Field>
QAction* addViewSwitch(QMenu* menu, const ActionSpec& spec, Model& model, Field field)
{
    QAction* action = addSwitch(menu, spec, [&model, field](bool on) {
        model.update([&](auto& view) { std::invoke(field, view) = on; });
    });
    follow(&model, &Model::changed, action,
           [&model, action, field] { action->setChecked(std::invoke(field, model.view())); });
    return action;
}

/// `Lessons (Alt+F, B)`: with the keys that open a menu of the menu bar, or one of its own. A Mac has none.
QString withMenuKeys(const QString& text, const QMenu* menu);

/// The n-th digit key, from 0, with modifiers.
QKeySequence digitKey(Qt::Modifiers modifiers, qsizetype index);

/// A switch for each of some values, of which one is on.
template <typename Value>
struct Choices {
    std::vector<Value> values;
    QList<QAction*> actions;

    /// It must be one of the values.
    QAction* operator[](const Value& value) const
    {
        return actions.at(std::ranges::find(values, value) - values.begin());
    }
};

/// `specOf(value, index)` describes each.
template <typename Values, typename SpecOf, typename Choose>
Choices<std::ranges::range_value_t<Values>> addChoices(QMenu* menu, const Values& values, SpecOf specOf,
                                                       Choose choose)
{
    QList<QAction*> actions;
    for (const auto& value : values)
        actions << addSwitch(menu, specOf(value, actions.size()), [=](bool) { choose(value); });
    makeExclusive(actions);
    return {std::vector(values.begin(), values.end()), actions};
}

/// No value, and then each of these.
template <typename Values>
std::vector<std::optional<typename Values::value_type>> noneOr(const Values& values)
{
    std::vector<std::optional<typename Values::value_type>> all{std::nullopt};
    all.insert(all.end(), values.begin(), values.end());
    return all;
}

/// Adds up the many small turns that a touchpad sends.
class WheelTurns {
public:
    /// How many whole notches it has now turned away from the user.
    int turn(const QWheelEvent& event, int notch = 120)
    {
        const int all = m_rest + event.angleDelta().y();
        m_rest = all % notch;
        return all / notch;
    }

private:
    int m_rest = 0;
};

using Keys = QList<Qt::Key>;
inline const Keys arrowKeys{Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down};
/// Whether one of these keys is pressed, with no modifier.
bool isOneOf(const QKeyEvent& event, const Keys& keys);
/// For a widget's `event`: keeps these keys from the page's shortcuts. Returns whether the event is dealt
/// with.
bool claimsKeys(QEvent* event, const Keys& keys);

/// Puts the heading of each idea into a menu that has an action for each of `allStrategies`, and their
/// summaries as tooltips.
void groupByIdea(QMenu* menu);

} // namespace queenscope
