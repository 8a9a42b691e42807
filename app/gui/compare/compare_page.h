#pragma once

#include "app/export/exportable.h"
#include "app/gui/compare/sections.h"
#include "app/model/compare/comparison.h"

#include <QHideEvent>
#include <QMenu>
#include <QShowEvent>
#include <QStackedWidget>

namespace queenscope {

/// Holds the three sections, and keeps only the one that is shown at work.
class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(const Shared& shared);

    [[nodiscard]] const CompareView& view() const { return m_model.view(); }
    [[nodiscard]] const CompareModel& model() const { return m_model; }
    [[nodiscard]] const Race& race() const { return m_work.race; }
    void setView(const CompareView& view);
    /// The view with the race's position.
    [[nodiscard]] CompareView capture() const;
    /// The page must be the one that is shown.
    void restore(const CompareView& slide);
    [[nodiscard]] bool canRun(const CompareView& slide) const { return m_work.canRun(slide); }
    void run() { m_work.run(view()); }

    [[nodiscard]] QList<QMenu*> menus() const override { return m_actions.menus(); }
    [[nodiscard]] std::vector<Exportable> exportables() const override;
    [[nodiscard]] QWidget* controls() const override { return m_controls; }
    [[nodiscard]] std::optional<Board> board() const override { return std::nullopt; }

    bool endMode() override;

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void hideEvent(QHideEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    const Player& m_player;
    CompareModel m_model;
    CompareActions m_actions;
    Comparison m_work;
    QWidget* m_controls;
    QStackedWidget* m_sections;
};

} // namespace queenscope
