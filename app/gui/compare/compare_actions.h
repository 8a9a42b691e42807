#pragma once

#include "app/gui/widgets/actions.h"
#include "app/gui/widgets/styling.h"
#include "app/model/compare/compare_view.h"

namespace queenscope {

/// The Compare page's choices, in its menus. Each section adds its own commands.
class CompareActions : public ActionSet {
    Q_OBJECT

public:
    CompareActions(CompareModel& model, QWidget* page);

    [[nodiscard]] QList<QMenu*> menus() const { return {m_compare, m_run}; }
    [[nodiscard]] QMenu* strategyMenu() const { return m_strategies; }
    [[nodiscard]] QMenu* unitMenu() const { return m_units; }
    [[nodiscard]] QMenu* finishMenu() const { return m_finishes; }
    [[nodiscard]] QMenu* probedMenu() const { return m_probed; }
    [[nodiscard]] QMenu* methodMenu() const { return m_methods; }
    [[nodiscard]] QMenu* lanesMenu() const { return m_lanes; }

    /// Adds a command that exists only while its section is shown.
    QAction* addTo(Section section, const ActionSpec& spec, std::function<void()> run);

private:
    template <typename Value, typename Values, typename Title>
    QMenu* addOneOf(const QString& title, Value CompareView::*field, const Values& values,
                    Title titleOfValue);
    template <typename Set, typename Values, typename Title>
    QMenu* addSomeOf(const QString& title, Set CompareView::*field, const Values& values, Title titleOfValue,
                     std::size_t fewest, std::size_t most);
    void follow(QAction* action, const std::function<void()>& refresh);

    CompareModel& m_model;
    QMenu* m_compare;
    QMenu* m_run;
    QMenu* m_strategies = nullptr;
    QMenu* m_units = nullptr;
    QMenu* m_finishes = nullptr;
    QMenu* m_probed = nullptr;
    QMenu* m_methods = nullptr;
    QMenu* m_lanes = nullptr;
};

/// A button that opens a menu and shows which of its items is checked.
QWidget* makeChooser(const Styling& styling, const CompareModel& model, QMenu* menu, const QString& caption);

} // namespace queenscope
