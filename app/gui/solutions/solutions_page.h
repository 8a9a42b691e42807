#pragma once

#include "app/gui/solutions/solutions_actions.h"
#include "app/gui/widgets/page.h"
#include "app/model/solutions/solution_summary.h"

#include <QHideEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QShowEvent>

namespace queenscope {

/// Lays out the gallery, the chosen solution and its images.
class SolutionsPage : public Page {
    Q_OBJECT

public:
    explicit SolutionsPage(const Shared& shared);

    [[nodiscard]] GalleryModel& model() { return m_model; }
    [[nodiscard]] const SolutionsView& view() const { return m_model.view(); }
    void setView(const SolutionsView& view) { m_model.setView(view); }

    [[nodiscard]] QList<QMenu*> menus() const override { return m_actions.menus(); }
    [[nodiscard]] std::vector<Exportable> exportables() const override
    {
        return exportablesOf(m_model, m_summary);
    }
    void stopCounting() override { m_model.stop(); }
    [[nodiscard]] QWidget* controls() const override { return m_controls; }
    [[nodiscard]] std::optional<Board> board() const override { return view().shownBoard(); }

signals:
    void watchRequested(const queenscope::Board& solution);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { m_model.setActive(true); }
    void hideEvent(QHideEvent* /*event*/) override { m_model.setActive(false); }

private:
    GalleryModel m_model;
    SolutionSummary m_summary;
    SolutionsActions m_actions;
    QWidget* m_controls;
};

} // namespace queenscope
