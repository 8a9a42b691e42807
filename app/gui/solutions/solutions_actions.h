#pragma once

#include "app/gui/widgets/actions.h"
#include "app/model/solutions/gallery_model.h"

namespace queenscope {

/// Every action of the Solutions page, in its menus, kept checked and enabled as the gallery requires.
class SolutionsActions : public ActionSet {
    Q_OBJECT

public:
    SolutionsActions(GalleryModel& model, QWidget* page);

    [[nodiscard]] QList<QMenu*> menus() const { return {m_gallery, m_solution}; }
    [[nodiscard]] QMenu* filterMenu() const { return m_filters; }

private:
    void addFilters();
    void addMoves();
    void addSolutionActions();
    void askForNumber();
    void peel(int more);
    void refresh();

    GalleryModel& m_model;
    QMenu* m_gallery;
    QMenu* m_solution;
    QMenu* m_filters;
    QList<QAction*> m_needBoard;
};

} // namespace queenscope
