#pragma once

#include "app/gui/widgets/controls/actions.h"
#include "app/gui/widgets/controls/transport_bar.h"
#include "app/gui/widgets/page.h"
#include "app/model/watch/watch_model.h"

namespace queenscope {

/// Every action of the Watch page, in its menus, kept checked and enabled as the view and the search require.
class WatchActions : public QObject {
    Q_OBJECT

public:
    WatchActions(const Shared& shared, WatchModel& model, QWidget* page);

    [[nodiscard]] QList<QMenu*> menus() const { return {m_search, m_go, m_view}; }
    [[nodiscard]] const TreeActions& moves() const { return m_moves; }
    [[nodiscard]] QMenu* strategyMenu() const { return m_strategies; }

    QAction* edit = nullptr;
    QAction* count = nullptr;
    QAction* goTo = nullptr;
    QAction* pauseOnSolution = nullptr;
    QAction* eachRevision = nullptr;
    QAction* skipRejects = nullptr;
    /// The code panel adds this to its own menu.
    QAction* lineByLine = nullptr;
    QAction* rays = nullptr;
    QAction* numbers = nullptr;
    QAction* noSpoilers = nullptr;
    QAction* ask = nullptr;
    QAction* reveal = nullptr;
    QAction* browse = nullptr;
    QAction* rotateRight = nullptr;
    QAction* rotateLeft = nullptr;
    QAction* reflect = nullptr;
    Choices<Layout> layouts;
    Choices<TreeStyle> treeStyles;
    Choices<Strategy> strategies;

private:
    void addSearchActions();
    void addGoActions();
    void addViewActions();
    /// `field` picks the flag out of a view.
    template <typename Field>
    QAction* addViewSwitch(QMenu* menu, const ActionSpec& spec, Field field);
    void askForNumber();
    void refresh();

    Player& m_player;
    History& m_history;
    WatchModel& m_model;

    QMenu* m_search;
    QMenu* m_go;
    QMenu* m_view;
    QMenu* m_strategies = nullptr;
    TreeActions m_moves;
    Choices<Order> m_orders;
};

} // namespace queenscope
