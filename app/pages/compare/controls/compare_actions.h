#pragma once

#include "app/pages/compare/compare_view.h"
#include "app/widgets/controls/actions.h"
#include "app/widgets/look/styling.h"
#include "app/widgets/screens/screen.h"

namespace queenscope {

/// The Compare page's choices, in its menus. Each section adds its own commands.
class CompareActions : public QObject {
    Q_OBJECT

public:
    struct Choosers {
        QMenu* charts;
        QMenu* strategies;
        QMenu* unit;
        QMenu* finish;
        QMenu* probed;
        QMenu* methods;
        QMenu* lanes;
    };

    CompareActions(CompareModel& model, Screen& screen);

    [[nodiscard]] QMenu* runMenu() const { return m_run; }
    [[nodiscard]] const Choosers& choosers() const { return m_choosers; }
    [[nodiscard]] const QList<QAction*>& sections() const { return m_sections; }

    /// Adds a command that exists only while its section is shown.
    QAction* addTo(Section section, const ActionSpec& spec, std::function<void()> run);

private:
    template <typename Value, typename Values, typename Title>
    Choices<Value> addOneOf(QMenu* menu, Value CompareView::*field, const Values& values, Title specOf);
    template <typename Set, typename Values, typename Title>
    QMenu* addSomeOf(const QString& title, Set CompareView::*field, const Values& values, Title titleOfValue,
                     std::size_t fewest, std::size_t most);

    CompareModel& m_model;
    QMenu* m_compare;
    QMenu* m_run;
    Choosers m_choosers{};
    QList<QAction*> m_sections;
};

/// A button that opens a menu and shows which of its items is checked.
QWidget* makeChooser(const Styling& styling, const CompareModel& model, QMenu* menu, const QString& caption);

} // namespace queenscope
