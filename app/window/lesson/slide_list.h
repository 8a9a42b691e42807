#pragma once

#include "app/widgets/cards/card_list.h"
#include "app/window/lesson/slide_previews.h"

#include <QTimer>

namespace queenscope {

/// A lesson's slides with their thumbnails. The chosen one can be dragged to another place.
class SlideList : public CardList {
    Q_OBJECT

public:
    explicit SlideList(const Workspace& shared);

signals:
    /// The chosen slide is to have this index.
    void dragged(int index);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] Row rowAt(int index) const;
    /// The number of slides above the gap that the mouse is nearest to.
    [[nodiscard]] int gap() const;

    Workspace m_shared;
    SlidePreviews* m_previews;
    std::optional<QPoint> m_grabbed;
    std::optional<int> m_dragY;
    QTimer m_scrolling;
};

} // namespace queenscope
