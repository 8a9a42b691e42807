#pragma once

#include "app/gui/widgets/actions.h"
#include "app/gui/widgets/page.h"
#include "app/model/watch/watch_model.h"

namespace queenscope {

/// Every action of the Watch page, in its menus, kept checked and enabled as the view and the search require.
class WatchActions : public ActionSet {
    Q_OBJECT

public:
    WatchActions(const Shared& shared, WatchModel& model, QWidget* page);

    [[nodiscard]] QList<QMenu*> menus() const { return {m_search, m_go, m_view}; }
    [[nodiscard]] QMenu* goMenu() const { return m_go; }
    [[nodiscard]] QMenu* strategyMenu() const { return m_strategies; }

private:
    void addSearchActions();
    void addGoActions();
    void addViewActions();
    /// `field` picks the flag out of a view.
    template <typename Field>
    void addViewSwitch(QMenu* menu, const ActionSpec& spec, Field field);
    void askForNumber();
    void refresh();

    Player& m_player;
    History& m_history;
    WatchModel& m_model;

    QMenu* m_search;
    QMenu* m_go;
    QMenu* m_view;
    QMenu* m_strategies = nullptr;
    QList<QAction*> m_moves;
};

} // namespace queenscope
