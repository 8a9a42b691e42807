#pragma once

#include "app/gui/watch/watch_actions.h"
#include "app/model/watch/timeline_model.h"
#include "app/model/watch/tree_model.h"

#include <QHideEvent>
#include <QLayout>
#include <QMenu>

namespace queenscope {

class BoardPanel;

/// Lays out the panels that show one step of a search.
class WatchPage : public Page {
    Q_OBJECT

public:
    explicit WatchPage(const Shared& shared);

    [[nodiscard]] const WatchView& view() const { return m_model.view(); }
    [[nodiscard]] const WatchActions& commands() const { return m_actions; }
    [[nodiscard]] WatchModel& model() { return m_model; }
    void setView(const WatchView& view);

    [[nodiscard]] QList<QMenu*> menus() const override { return m_actions.menus(); }
    [[nodiscard]] std::vector<Exportable> exportables() const override
    {
        return exportablesOf(m_model, m_shared.player);
    }
    bool endMode() override { return m_model.endMode(); }
    void stopCounting() override { m_model.stopCounting(); }
    [[nodiscard]] QWidget* controls() const override { return m_controls; }
    [[nodiscard]] std::optional<Board> board() const override
    {
        return image(m_model.snapshot().board(), view().preview);
    }

signals:
    void browseRequested(const queenscope::Board& solution);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeControls();
    QWidget* makeBoardAndFamily();
    QWidget* makePanels();
    QWidget* makeSentenceRow();
    QWidget* makeTransportBar();
    QWidget* makeFooter();

    Shared m_shared;
    WatchModel m_model;
    TreeModel m_tree;
    TimelineModel m_timeline;
    WatchActions m_actions;
    BoardPanel* m_board;
    QWidget* m_controls;
};

} // namespace queenscope
