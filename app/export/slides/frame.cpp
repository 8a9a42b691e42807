#include "app/export/slides/frame.h"

namespace queenscope {

void Panel::paint(const Painter& draw) const
{
    const qreal magnification = room.isEmpty() ? 1 : magnificationIn(place.size(), room);
    const PainterScope scope(draw.painter());
    draw.painter().scale(magnification, magnification);
    scene(draw.zoomed(magnification).counting(numbering), {QPointF(), place.size() / magnification});
}

void Frame::paint(const Painter& draw, const QRectF& box) const
{
    const qreal scale = std::min(box.width() / room.width(), box.height() / room.height());
    for (const Panel& panel : panels) {
        const PainterScope scope(draw.painter());
        draw.painter().translate(QPointF(box.center().x() - scale * room.width() / 2, box.top()) +
                                 scale * panel.place.topLeft());
        draw.painter().scale(scale, scale);
        panel.paint(Painter(draw.painter(), draw.theme()));
    }
}

std::pair<QRectF, QRectF> divide(const QRectF& box, Qt::Orientation orientation, double share, bool first,
                                 bool second)
{
    if (!first || !second)
        return {box, box};
    const bool across = orientation == Qt::Horizontal;
    const qreal whole = (across ? box.width() : box.height()) - space::gap;
    const qreal least = std::min(across ? 190.0 : 100.0, whole / 2);
    const qreal length = std::round(std::clamp(whole * share, least, whole - least));
    return across ? std::pair(box.adjusted(0, 0, length - box.width(), 0),
                              box.adjusted(length + space::gap, 0, 0, 0))
                  : std::pair(box.adjusted(0, 0, 0, length - box.height()),
                              box.adjusted(0, length + space::gap, 0, 0));
}

} // namespace queenscope
