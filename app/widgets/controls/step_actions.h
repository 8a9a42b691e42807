#pragma once

#include "app/base/player/run.h"
#include "app/widgets/controls/actions.h"

namespace queenscope {

/// The moves that every run has, with the same keys.
struct StepActions {
    /// Adds them to a menu, under names that begin with a prefix.
    StepActions(QMenu* into, Run& run, QString namePrefix);

    Q_DECLARE_TR_FUNCTIONS(StepActions)

public:
    QMenu* menu;
    QString prefix;
    QAction* play = nullptr;
    QAction* step = nullptr;
    QAction* stepBack = nullptr;
    QAction* restart = nullptr;
    QAction* end = nullptr;
};

/// The same, and the moves through a tree.
struct TreeActions : StepActions {
    TreeActions(QMenu* into, Run& run, TreeMoves& tree, QString namePrefix = {});

    QAction* stepOver = nullptr;
    QAction* stepOut = nullptr;
    QAction* nextBacktrack = nullptr;
    QAction* previousBacktrack = nullptr;
    QAction* nextSolution = nullptr;
    QAction* previousSolution = nullptr;
};

} // namespace queenscope
