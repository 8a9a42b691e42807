#pragma once

#include "app/gui/local/local_board_panel.h"
#include "app/gui/widgets/controls/transport_bar.h"

namespace queenscope {

/// Watch, for a search that moves the queens of a full board.
class LocalPage : public Page {
    Q_OBJECT

public:
    /// It adds its methods to the menu of strategies, which it shares.
    LocalPage(const Shared& shared, QMenu* strategies, const Choices<Strategy>& treeSearches);

    [[nodiscard]] LocalModel& model() { return m_model; }
    [[nodiscard]] const LocalView& view() const { return m_model.view(); }
    void restore(const LocalView& view, int moves);
    /// Beyond 64, the method becomes min-conflicts.
    void setQueens(int size);
    /// Returns false unless it has a queen in each row.
    bool startFrom(const Board& board);

    [[nodiscard]] QList<QMenu*> menus() const override { return {m_search, m_go, m_view}; }
    [[nodiscard]] QWidget* controls() const override { return m_controls; }
    [[nodiscard]] std::optional<Board> board() const override;
    [[nodiscard]] QString largeBoard() const override;
    bool endMode() override;
    [[nodiscard]] std::vector<Exportable> exportables() const override { return exportablesOf(m_model); }

signals:
    void methodChosen();
    void strategyChosen();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    using Mode = LocalBoardPanel::Mode;
    struct Actions {
        QAction* randomRestart = nullptr;
        QAction* seed = nullptr;
        QAction* sideways = nullptr;
        QAction* trials = nullptr;
        QAction* million = nullptr;
        QAction* arrange = nullptr;
        QAction* edit = nullptr;
        QAction* costs = nullptr;
        QAction* zoomIn = nullptr;
        QAction* zoomOut = nullptr;
        QAction* wholeBoard = nullptr;
        QAction* nextAttacked = nullptr;
    };

    /// Changes the view in a way that can be undone.
    void change(const std::function<void(LocalView&)>& edit);
    void addMethods(QMenu* strategies, const Choices<Strategy>& treeSearches);
    void addSearchActions();
    void addViewActions();
    void refresh();
    [[nodiscard]] QString sentence() const;

    QWidget* makeControls(QMenu* strategies);
    QWidget* makeCards();
    QWidget* makeSentenceRow();
    QWidget* makeFooter();

    Shared m_shared;
    LocalModel m_model;
    Actions m_actions;
    QMenu* m_search;
    QMenu* m_go;
    QMenu* m_view;
    StepActions m_steps;
    LocalBoardPanel* m_board;
    QWidget* m_controls = nullptr;
};

} // namespace queenscope
