#pragma once

#include "app/pages/watch/watch_page.h"
#include "app/widgets/cards/board_editor.h"
#include "app/widgets/controls/step_actions.h"
#include "app/widgets/screens/screen.h"

namespace queenscope {

/// Every action of the Watch page, in its menus, kept checked and enabled as the view and the search require.
class WatchActions : public QObject {
    Q_OBJECT

public:
    WatchActions(const Shared& shared, WatchPage& page, Screen& screen);

    [[nodiscard]] QMenu* viewMenu() const { return m_view; }
    /// For the commands of the panels, which are not in the menu bar.
    [[nodiscard]] QMenu* panelGroup() const { return m_panels; }
    [[nodiscard]] const TreeActions& moves() const { return m_moves; }

    QAction* edit = nullptr;
    QAction* count = nullptr;
    QAction* goTo = nullptr;
    QAction* playBackwards = nullptr;
    /// The code panel acts on this one.
    QAction* breakpoint = nullptr;
    QAction* pauseOnSolution = nullptr;
    QAction* eachRevision = nullptr;
    QAction* skipRejects = nullptr;
    /// The code panel adds this to its own menu.
    QAction* lineByLine = nullptr;

    QAction* noSpoilers = nullptr;
    QAction* ask = nullptr;
    QAction* reveal = nullptr;
    QAction* browse = nullptr;
    QAction* rotateRight = nullptr;
    QAction* rotateLeft = nullptr;
    QAction* reflect = nullptr;
    Choices<WatchLayout> layouts;
    Choices<TreeStyle> treeStyles;

private:
    template <typename Value>
    void changeSearch(Value Search::*part, Value value);
    void addSearchActions(QMenu* strategies);
    void addGoActions();
    void addViewActions(QMenu* everywhere);
    void askForNumber();
    void refresh();

    Player& m_player;
    History& m_history;
    WatchPage& m_page;
    WatchModel& m_model;

    QMenu* m_search;
    QMenu* m_go;
    QMenu* m_view;
    QMenu* m_panels;

    TreeActions m_moves;
    Choices<Strategy> m_strategies;
    QAction* m_descending = nullptr;
    QAction* m_byColumns = nullptr;
};

/// The buttons for the code's language and its form. Their menus go into the View menu too.
QList<QWidget*> makeCodeChoosers(const Styling& styling, WatchModel& model, WatchActions& actions,
                                 QMenu* everywhere);

/// The Watch page's board: the present step, a preview of one of its images, the problem being edited, or a
/// question for the class.
BoardEditor* makeBoardPanel(const Styling& styling, History& history, WatchModel& model);

} // namespace queenscope
