#pragma once

#include "app/gui/look.h"

#include <QSplitter>

namespace queenscope {

/// Two panels with a gap that can be dragged. The first keeps its share as the window changes.
class Split : public QSplitter {
    Q_OBJECT

public:
    Split(const Look& look, Qt::Orientation orientation, QWidget* first, QWidget* second);

    void setShare(double share);

signals:
    void dragged(double share);

protected:
    QSplitterHandle* createHandle() override;

private:
    const Look& m_look;
    double m_share = 0;
};

} // namespace queenscope
