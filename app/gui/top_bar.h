#pragma once

#include "app/gui/widgets/canvas.h"
#include "app/gui/widgets/page.h"

#include <QMenu>

namespace queenscope {

/// The tabs, the problem that all pages share, and the present page's own controls.
class TopBar : public Canvas {
    Q_OBJECT

public:
    /// Adds the actions that change the problem to `editMenu`.
    TopBar(const Shared& shared, QMenu* editMenu);

    /// Goes at the far right.
    void addLessons(QMenu* menu, const QString& name);
    void addPage(QAction* tab, QWidget* controls);

signals:
    void typingEnded();

protected:
    void paintScene(const Painter& draw) override;

private:
    QHBoxLayout* m_tabs;
    QHBoxLayout* m_controls;
};

} // namespace queenscope
