#pragma once

#include "app/gui/local/local_board_panel.h"

namespace queenscope {

/// Watch, for a search that moves the queens of a full board.
class LocalPage : public Page {
    Q_OBJECT

public:
    /// It adds its methods to the menu of strategies, which it shares.
    LocalPage(const Shared& shared, QMenu* strategies);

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

    /// Changes the view in a way that can be undone.
    void change(const std::function<void(LocalView&)>& edit);
    void addMethods(QMenu* strategies);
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
    ActionSet m_actions;
    QMenu* m_search;
    QMenu* m_go;
    QMenu* m_view;
    LocalBoardPanel* m_board;
    QWidget* m_controls = nullptr;
};

} // namespace queenscope
