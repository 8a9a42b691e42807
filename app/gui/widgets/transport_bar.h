#pragma once

#include "app/gui/widgets/button.h"
#include "app/gui/widgets/slider.h"
#include "app/model/player/pace.h"
#include "app/model/player/run.h"

#include <QMenu>

namespace queenscope {

/// Adds the moves that every run has, with the same keys. Their names begin with `prefix`.
QList<QAction*> addSteps(QMenu* menu, Run& run, const QString& prefix);
/// The same, and the moves through a tree.
QList<QAction*> addMoves(QMenu* menu, TreeRun& run, const QString& prefix = {});

/// The buttons that move through a run, the speed, and the counters.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    /// `moves` has the actions of `addSteps`, and gains those for the speed. `jump` gets the fifth button.
    TransportBar(const Styling& styling, QMenu* moves, const QString& prefix, QAction* jump, QMenu* more,
                 QWidget* counters);

    void showState(bool running, const Pace& pace);

signals:

    void speedChosen(int speed);

private:
    Button* m_play = nullptr;
    Slider* m_speed;
};

} // namespace queenscope
