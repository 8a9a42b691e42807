#include "app/pages/compare/controls/compare_actions.h"

#include "app/base/wording/strategy_text.h"
#include "app/pages/compare/compare_words.h"
#include "app/widgets/cards/canvas.h"
#include "app/widgets/controls/button.h"
#include "app/widgets/controls/strategy_menu.h"
#include "app/widgets/look/arrangement.h"

namespace queenscope {

template <typename Value, typename Values, typename Title>
Choices<Value> CompareActions::addOneOf(QMenu* menu, Value CompareView::*field, const Values& values,
                                        Title specOf)
{
    auto actions = addChoices(menu, values, specOf, [=, this](Value value) {
        m_model.update([&](CompareView& view) { view.*field = value; });
    });
    follow(&m_model, &CompareModel::changed, menu,
           [=, this] { actions[m_model.view().*field]->setChecked(true); });
    return actions;
}

template <typename Set, typename Values, typename Title>
QMenu* CompareActions::addSomeOf(const QString& title, Set CompareView::*field, const Values& values,
                                 Title titleOfValue, std::size_t fewest, std::size_t most)
{
    QMenu* menu = m_compare->addMenu(title);
    for (const auto value : values) {
        QAction* action =
            addSwitch(menu, {"compare-" + nameOf(value), titleOfValue(value)}, [=, this](bool on) {
                m_model.update([&](CompareView& view) {
                    if (on)
                        (view.*field).insert(value);
                    else
                        (view.*field).erase(value);
                });
            });
        follow(&m_model, &CompareModel::changed, action, [=, this] {
            const Set& chosen = m_model.view().*field;
            action->setChecked(chosen.contains(value));
            action->setEnabled(chosen.contains(value) ? chosen.size() > fewest : chosen.size() < most);
        });
    }
    return menu;
}

CompareActions::CompareActions(CompareModel& model, Screen& screen)
    : m_model(model), m_compare(screen.addMenu(tr("&Compare"))), m_run(screen.addMenu(tr("&Run")))
{
    const std::array titles{tr("&Race"), tr("&Size"), tr("&Cores")};
    m_sections = addOneOf(m_compare, &CompareView::section, allSections, [&](Section section, qsizetype i) {
                     return ActionSpec{nameOf(section) + "-section", titles.at(i), {digitKey(Qt::ALT, i)}};
                 }).actions;
    m_compare->addSeparator();
    m_choosers.charts = m_compare->addMenu(tr("C&harts"));
    const auto charts =
        addOneOf(m_choosers.charts, &CompareView::alone, noneOr(loneCharts),
                 [](std::optional<CompareChart> chart, qsizetype) {
                     return chart ? ActionSpec{nameOf(*chart) + "-alone",
                                               tr("%1, alone").arg(CompareWords::titleOf(*chart))}
                                  : ActionSpec{"all-charts", tr("All charts")};
                 });
    follow(&m_model, &CompareModel::changed, this, [this, charts] {
        for (const CompareChart chart : loneCharts)
            charts[chart]->setVisible(sectionOf(chart) == m_model.view().section);
    });

    const auto choose = [this](const QString& title, auto field, const auto& values, auto titleOf) {
        QMenu* menu = m_compare->addMenu(title);
        addOneOf(menu, field, values, [&](auto value, qsizetype) { return ActionSpec{{}, titleOf(value)}; });
        return menu;
    };
    const auto strategyTitle = [](Strategy strategy) { return textOf(strategy).title; };
    const auto methodTitle = [](Method method) { return CompareWords::titleOf(method); };
    m_choosers.strategies =
        addSomeOf(tr("Two to Four S&trategies"), &CompareView::strategies, allStrategies, strategyTitle,
                  CompareView::fewestStrategies, CompareView::mostStrategies);
    m_choosers.unit = choose(tr("&Advance By"), &CompareView::unit, allUnits,
                             [](Unit unit) { return CompareWords::titleOf(unit); });
    m_choosers.finish = choose(tr("&Finish At"), &CompareView::toTheEnd, std::array{false, true},
                               [](bool end) { return end ? tr("The end") : tr("The first solution"); });
    m_choosers.probed = choose(tr("&Probe"), &CompareView::probed, allStrategies, strategyTitle);
    groupByIdea(m_choosers.strategies);
    groupByIdea(m_choosers.probed);
    m_choosers.methods = addSomeOf(tr("&Methods to Time"), &CompareView::methods, allMethods, methodTitle, 1,
                                   allMethods.size());
    m_choosers.lanes = choose(tr("&Lanes Of"), &CompareView::lanesOf, allMethods, methodTitle);
}

QAction* CompareActions::addTo(Section section, const ActionSpec& spec, std::function<void()> run)
{
    QAction* action = addCommand(m_run, spec, std::move(run));
    follow(&m_model, &CompareModel::changed, action,
           [=, this] { action->setVisible(m_model.view().section == section); });
    return action;
}

QWidget* makeChooser(const Styling& styling, const CompareModel& model, QMenu* menu, const QString& caption)
{
    auto* button = new Button(styling, menu, menu->menuAction()->iconText());
    button->setToolTip(withMenuKeys(button->toolTip(), menu));
    follow(&model, &CompareModel::changed, button, [button, menu] {
        QStringList checked;
        for (const QAction* action : menu->actions()) {
            if (action->isChecked())
                checked << action->text();
        }
        button->setText(checked.size() == 1
                            ? checked.first()
                            : CompareActions::tr("%1 of %2")
                                  .arg(checked.size())
                                  .arg(std::ranges::count_if(menu->actions(), &QAction::isCheckable)));
    });
    QWidget* chooser = makeRow(styling, {makeCaption(styling, caption), button}, 8);
    chooser->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    return chooser;
}

} // namespace queenscope
