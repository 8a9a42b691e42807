#include "app/paint/tree/tree_camera.h"

namespace queenscope {
namespace {

constexpr qreal legibleZoom = 0.62;
constexpr qreal legibleBoardZoom = 0.5;

} // namespace

qreal TreeCamera::fittingZoom(const TreeLayout& layout, QSizeF room)
{
    return layout.size.isEmpty()
               ? 1
               : std::min({1.0, room.width() / layout.size.width(), room.height() / layout.size.height()});
}

qreal TreeCamera::naturalZoom(const TreeLayout& layout, QSizeF room)
{
    if (layout.kind == TreeLayout::Kind::Levels)
        return 1;
    // Better a part of the tree than boards on which no queen can be made out.
    const qreal least = layout.kind == TreeLayout::Kind::Boards && !layout.size.isEmpty()
                            ? std::min(legibleBoardZoom, room.height() / layout.levelPitch / 2)
                            : 0;
    return std::max(least, fittingZoom(layout, room));
}

void TreeCamera::setZoom(qreal wanted, const TreeLayout& layout, QSizeF room)
{
    const qreal across = std::clamp(wanted, std::min(fittingZoom(layout, room), legibleZoom), 3.0);
    const bool distant = across < legibleZoom && layout.kind != TreeLayout::Kind::Boards;
    zoom = {across,
            distant ? std::max(across * 1.01, std::min(1.0, room.height() / layout.size.height())) : across};
}

void TreeCamera::aim(const Tree& tree, const TreeLayout& layout, QSizeF room, qreal wanted,
                     std::optional<QPointF> centre)
{
    setZoom(wanted, layout, room);
    const auto current = std::ranges::find(tree.nodes, true, &TreeNode::current);
    if (centre) {
        offset = {room.width() / 2 - centre->x() * layout.size.width() * zoom.width(),
                  room.height() / 2 - centre->y() * layout.size.height() * zoom.height()};
    } else if (current != tree.nodes.end() && layout.places.size() == tree.nodes.size()) {
        const QRectF& own = layout.places[current - tree.nodes.begin()].body;
        bringIntoView((own.isEmpty() ? layout.places[current->parent].body : own).center(), layout, room);
        if (layout.kind == TreeLayout::Kind::Levels && zoom.width() == 1)
            offset.setX(-layout.homeLeft);
    }
    keepInBounds(layout, room);
}

void TreeCamera::bringIntoView(QPointF point, const TreeLayout& layout, QSizeF room)
{
    const qreal x = point.x() * zoom.width();
    const qreal y = point.y() * zoom.height();
    const qreal side = std::min(room.width() / 2, 110.0);
    const qreal pitch = std::min(layout.levelPitch * zoom.height(), room.height() / 4);
    offset.setX(std::max(side - x, std::min(offset.x(), room.width() - side - x)));
    offset.setY(std::max(1.5 * pitch - y, std::min(offset.y(), room.height() - 1.5 * pitch - y)));
}

QPointF TreeCamera::centre(const TreeLayout& layout, QSizeF room) const
{
    const QSizeF whole =
        QSizeF(layout.size.width() * zoom.width(), layout.size.height() * zoom.height()).expandedTo({1, 1});
    return {std::clamp((room.width() / 2 - offset.x()) / whole.width(), 0.0, 1.0),
            std::clamp((room.height() / 2 - offset.y()) / whole.height(), 0.0, 1.0)};
}

void TreeCamera::keepInBounds(const TreeLayout& layout, QSizeF room)
{
    const qreal spareWidth = room.width() - layout.size.width() * zoom.width();
    const qreal spareHeight = room.height() - layout.size.height() * zoom.height();
    offset.setX(spareWidth >= 0 ? spareWidth / 2 : std::clamp(offset.x(), spareWidth, 0.0));
    offset.setY(spareHeight >= 0 ? 0 : std::clamp(offset.y(), spareHeight, 0.0));
}

QPointF TreeCamera::toScene(const QRectF& box, QPointF point) const
{
    return box.topLeft() + offset + QPointF(treeGutter + point.x() * zoom.width(), point.y() * zoom.height());
}

QPointF TreeCamera::toLayout(const QRectF& box, QPointF point) const
{
    const QPointF shifted = point - toScene(box, {});
    return {shifted.x() / zoom.width(), shifted.y() / zoom.height()};
}

} // namespace queenscope
