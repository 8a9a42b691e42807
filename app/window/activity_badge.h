#pragma once

#include "app/base/jobs/scheduler.h"
#include "app/widgets/cards/canvas.h"

#include <QMainWindow>
#include <QTimer>

namespace queenscope {

/// Shows the work that someone started, on every page, once it has lasted a moment. It floats at the end of
/// the menu bar, so nothing moves when it comes, unless a long wait needs a second line.
class ActivityBadge : public Canvas {
    Q_OBJECT

public:
    ActivityBadge(const Styling& styling, Scheduler& scheduler, QMainWindow& window);

protected:
    void paintScene(const Painter& draw) override;

private:
    void place();
    /// In pixels, between the menu bar and the page.
    void makeRoom(int height);

    Scheduler& m_scheduler;
    QMainWindow& m_window;
    QTimer m_clock;
    QString m_doing;
    /// For work that will take over a minute.
    QString m_wait;
    int m_lines = 1;
};

} // namespace queenscope
