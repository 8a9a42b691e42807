#pragma once

#include "app/gui/widgets/controls/button.h"
#include "app/gui/widgets/controls/slider.h"
#include "app/model/player/pace.h"
#include "app/model/player/run.h"

#include <QMenu>

namespace queenscope {

/// The moves that every run has, with the same keys.
struct StepActions {
    /// Adds them to a menu, under names that begin with a prefix.
    StepActions(QMenu* into, Run& run, QString namePrefix);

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
    TreeActions(QMenu* into, TreeRun& run, QString namePrefix = {});

    QAction* stepOver = nullptr;
    QAction* stepOut = nullptr;
    QAction* nextBacktrack = nullptr;
    QAction* previousBacktrack = nullptr;
    QAction* nextSolution = nullptr;
    QAction* previousSolution = nullptr;
};

/// The buttons that move through a run, the speed, and the counters.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    /// The menu of `steps` gains the actions for the speed. `jump` gets the fifth button.
    TransportBar(const Styling& styling, const StepActions& steps, QAction* jump, QMenu* more,
                 QWidget* counters);

    void showState(bool running, const Pace& pace);

signals:

    void speedChosen(int speed);

private:
    Button* m_play = nullptr;
    Slider* m_speed;
};

} // namespace queenscope
