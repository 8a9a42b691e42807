#include "app/gui/compare/compare_actions.h"

#include "app/gui/widgets/button.h"
#include "app/gui/widgets/canvas.h"
#include "app/model/compare/compare_words.h"
#include "app/model/wording/strategy_text.h"

#include <QHBoxLayout>
#include <QMenu>

namespace queenscope {

void CompareActions::follow(QAction* action, const std::function<void()>& refresh)
{
    connect(&m_model, &CompareModel::changed, action, refresh);
    refresh();
}

template <typename Value, typename Values, typename Title>
QMenu* CompareActions::addOneOf(const QString& title, Value CompareView::*field, const Values& values,
                                Title titleOfValue)
{
    QMenu* menu = m_compare->addMenu(title);
    for (const Value value : values) {
        QAction* action = addSwitch(menu, {"", titleOfValue(value), {}}, [=, this](bool) {
            m_model.update([&](CompareView& view) { view.*field = value; });
        });
        follow(action, [=, this] { action->setChecked(m_model.view().*field == value); });
    }
    makeExclusive(menu->actions());
    return menu;
}

template <typename Set, typename Values, typename Title>
QMenu* CompareActions::addSomeOf(const QString& title, Set CompareView::*field, const Values& values,
                                 Title titleOfValue, std::size_t fewest, std::size_t most)
{
    QMenu* menu = m_compare->addMenu(title);
    for (const auto value : values) {
        const QByteArray id = QByteArray("compare-") + name(value).data();
        QAction* action = addSwitch(menu, {id.data(), titleOfValue(value), {}}, [=, this](bool on) {
            m_model.update([&](CompareView& view) {
                if (on)
                    (view.*field).insert(value);
                else
                    (view.*field).erase(value);
            });
        });
        follow(action, [=, this] {
            const Set& chosen = m_model.view().*field;
            action->setChecked(chosen.contains(value));
            action->setEnabled(chosen.contains(value) ? chosen.size() > fewest : chosen.size() < most);
        });
    }
    return menu;
}

CompareActions::CompareActions(CompareModel& model, QWidget* page)
    : ActionSet(page), m_model(model), m_compare(new QMenu(tr("&Compare"), page)),
      m_run(new QMenu(tr("&Run"), page))
{
    for (const Section section : allSections) {
        const auto i = static_cast<int>(section);
        const QByteArray id = QByteArray(name(section).data()) + "-section";
        QAction* action = addSwitch(
            m_compare,
            {id.data(),
             std::array{tr("&Race"), tr("&Size"), tr("&Cores")}.at(i),
             {Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + i)}},
            [this, section](bool) { m_model.update([&](CompareView& view) { view.section = section; }); });
        follow(action, [=, this] { action->setChecked(m_model.view().section == section); });
    }
    makeExclusive(m_compare->actions());
    m_compare->addSeparator();
    const auto strategyTitle = [](Strategy strategy) { return textOf(strategy).title; };
    const auto methodTitle = [](Method method) { return CompareWords::titleOf(method); };
    m_strategies = addSomeOf(tr("Two to Four S&trategies"), &CompareView::strategies, allStrategies,
                             strategyTitle, CompareView::fewestStrategies, CompareView::mostStrategies);
    m_units = addOneOf(tr("&Advance By"), &CompareView::unit, allUnits,
                       [](Unit unit) { return CompareWords::titleOf(unit); });
    m_finishes = addOneOf(tr("&Finish At"), &CompareView::toTheEnd, std::array{false, true},
                          [](bool end) { return end ? tr("The end") : tr("The first solution"); });
    m_probed = addOneOf(tr("&Probe"), &CompareView::probed, allStrategies, strategyTitle);
    m_methods = addSomeOf(tr("&Methods to Time"), &CompareView::methods, allMethods, methodTitle, 1,
                          allMethods.size());
    m_lanes = addOneOf(tr("&Lanes Of"), &CompareView::lanesOf, allMethods, methodTitle);
}

QAction* CompareActions::addTo(Section section, const ActionSpec& spec, std::function<void()> run)
{
    QAction* action = addCommand(m_run, spec, std::move(run));
    follow(action, [=, this] { action->setVisible(m_model.view().section == section); });
    return action;
}

QWidget* makeChooser(const Styling& styling, const CompareModel& model, QMenu* menu, const QString& caption)
{
    auto* button = new Button(styling, menu, menu->menuAction()->iconText());
    const auto* parent = qobject_cast<QMenu*>(menu->parent());
    button->setToolTip(QString("%1 (%2, %3)")
                           .arg(button->toolTip(),
                                QKeySequence::mnemonic(parent->title()).toString(QKeySequence::NativeText),
                                QKeySequence::mnemonic(menu->title()).toString().right(1)));
    const auto refresh = [button, menu] {
        QStringList checked;
        for (const QAction* action : menu->actions()) {
            if (action->isChecked())
                checked << action->text();
        }
        button->setText(checked.size() == 1
                            ? checked.first()
                            : CompareActions::tr("%1 of %2").arg(checked.size()).arg(menu->actions().size()));
    };
    QObject::connect(&model, &CompareModel::changed, button, refresh);
    refresh();
    auto* chooser = new QWidget;
    chooser->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(chooser);
    layout->addWidget(makeCaption(styling, caption));
    layout->addWidget(button);
    setSpacing(layout, styling, {}, 8);
    return chooser;
}

} // namespace queenscope
