#pragma once

#include "app/gui/widgets/look/styling.h"

#include <QSplitter>

namespace queenscope {

/// Two panels with a gap that can be dragged. The first keeps its share as the window changes.
class Split : public QSplitter {
    Q_OBJECT

public:
    Split(const Styling& styling, Qt::Orientation orientation, QWidget* first, QWidget* second);

    void setShare(double share);

signals:
    void dragged(double share);

protected:
    QSplitterHandle* createHandle() override;

private:
    const Styling& m_styling;
    double m_share = 0;
};

} // namespace queenscope
