#pragma once

#include "app/pages/solutions/solutions_page.h"
#include "app/widgets/screens/screen.h"

namespace queenscope {

/// Every action of the Solutions page, in its menus, kept checked and enabled as the gallery requires.
class SolutionsActions : public QObject {
    Q_OBJECT

public:
    SolutionsActions(SolutionsPage& page, Screen& screen);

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
    void addSolutionActions(SolutionsPage& page);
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
