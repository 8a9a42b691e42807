#pragma once

#include "app/window/pages/pages.h"

#include <QBoxLayout>
#include <QMenu>

namespace queenscope {

/// The tabs, the problem that all pages share, and the present page's own controls.
class TopBar : public Canvas {
    Q_OBJECT

public:
    /// Adds the actions that change the problem to `editMenu`.
    TopBar(const Workspace& shared, Pages& pages, QMenu* editMenu);

    /// Goes at the far right.
    void addLessons(QMenu* menu, const QString& name);
    void addTabs(const QList<QAction*>& tabs);

signals:
    void typingEnded();

protected:
    void paintScene(const Painter& draw) override;

private:
    QHBoxLayout* m_tabs;
};

} // namespace queenscope
