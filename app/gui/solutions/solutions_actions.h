#pragma once

#include "app/gui/widgets/controls/actions.h"
#include "app/model/solutions/gallery_model.h"

namespace queenscope {

/// Every action of the Solutions page, in its menus, kept checked and enabled as the gallery requires.
class SolutionsActions : public QObject {
    Q_OBJECT

public:
    SolutionsActions(GalleryModel& model, QWidget* page);

    [[nodiscard]] QList<QMenu*> menus() const { return {m_gallery, m_solution}; }
    [[nodiscard]] QMenu* filterMenu() const { return m_filters; }

    QAction* heatMap = nullptr;
    QAction* larger = nullptr;
    QAction* smaller = nullptr;
    QAction* screenDown = nullptr;
    QAction* screenUp = nullptr;
    QAction* randomBoard = nullptr;
    QAction* goToBoard = nullptr;
    QAction* goOn = nullptr;
    QAction* atRandom = nullptr;
    QAction* stopCounting = nullptr;
    QAction* turnLeft = nullptr;
    QAction* turnRight = nullptr;
    QAction* flip = nullptr;
    QAction* goToTurned = nullptr;
    QAction* peel = nullptr;
    QAction* watchFound = nullptr;
    QAction* give = nullptr;

private:
    void addFilters();
    void addMoves();
    void addSolutionActions();
    void askForNumber();
    void peelBy(int more);
    void refresh();

    GalleryModel& m_model;
    QMenu* m_gallery;
    QMenu* m_solution;
    QMenu* m_filters;
    Choices<bool> m_unique;
    Choices<std::optional<SymmetryClass>> m_classes;
    QList<QAction*> m_needBoard;
};

} // namespace queenscope
