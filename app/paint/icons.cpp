#include "app/paint/icons.h"

#include <QPainterPath>

namespace queenscope {
namespace {

/// In a square of side 100.
QPainterPath crown()
{
    const std::array<QPointF, 5> tips{{{19, 33}, {33.5, 24.5}, {50, 21}, {66.5, 24.5}, {81, 33}}};
    const std::array<QPointF, 4> dips{{{34, 53}, {44, 50}, {56, 50}, {66, 53}}};
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.moveTo(29, 69);
    for (std::size_t i = 0; i < tips.size(); ++i) {
        path.lineTo(tips[i] - QPointF(1, 0));
        path.lineTo(tips[i] + QPointF(1, 0));
        path.lineTo(i < dips.size() ? dips[i] : QPointF(71, 69));
    }
    path.closeSubpath();
    for (const QPointF tip : tips)
        path.addEllipse(tip, 4.7, 4.7);
    path.addRoundedRect(26, 73, 48, 8.5, 3.5, 3.5);
    return path;
}

void drawCrown(QPainter& painter, const QRectF& cell, const QColor& color)
{
    static const QPainterPath path = crown();
    const PainterScope scope(painter);
    painter.translate(cell.topLeft());
    painter.scale(cell.width() / 100, cell.height() / 100);
    painter.fillPath(path, color);
}

void arrowHead(const Painter& draw, QPointF tip, QPointF back, const QColor& color)
{
    const QPointF side(-back.y() * 0.7, back.x() * 0.7);
    draw.polygon({tip, tip + back + side, tip + back - side}, color);
}

/// The icons that point right. Their partners are the same, mirrored.
void paintForwards(const Painter& draw, Icon icon, const QPen& pen)
{
    const QColor color = pen.color();
    QPainterPath curve;
    switch (icon) {
    case Icon::Play: arrowHead(draw, {7.5, 0}, {-12, 0}, color); break;
    case Icon::Step: curve.addPolygon(QList<QPointF>{{-2.5, -5.5}, {3, 0}, {-2.5, 5.5}}); break;
    case Icon::NextSolution:
        curve.addPolygon(QList<QPointF>{{-9, -4}, {-5, 0}, {-9, 4}});
        draw.diamond({4, 0}, 6, color);
        break;
    default:
        curve.arcMoveTo(-6, -6, 12, 12, -40);
        curve.arcTo(-6, -6, 12, 12, -40, -265);
        arrowHead(draw, {7.5, -1.5}, {-3.8, -3.8}, color);
        break;
    }
    draw.painter().strokePath(curve, pen);
}

void drawIcon(const Painter& draw, Icon icon, QPointF centre, const QColor& color)
{
    QPainter& painter = draw.painter();
    const PainterScope scope(painter);
    painter.translate(centre);
    const QPen pen(color, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    const auto mirrored = [&](Icon partner) {
        painter.scale(-1, 1);
        paintForwards(draw, partner, pen);
    };
    switch (icon) {
    case Icon::None: break;
    case Icon::Play:
    case Icon::Step:
    case Icon::NextSolution:
    case Icon::RotateRight: paintForwards(draw, icon, pen); break;
    case Icon::StepBack: mirrored(Icon::Step); break;
    case Icon::RotateLeft: mirrored(Icon::RotateRight); break;
    case Icon::Pause:
        draw.rounded({-5.5, -7, 4, 14}, 1, color);
        draw.rounded({1.5, -7, 4, 14}, 1, color);
        break;
    case Icon::Plus: draw.line({0, -4.5}, {0, 4.5}, pen); [[fallthrough]];
    case Icon::Minus: draw.line({-4.5, 0}, {4.5, 0}, pen); break;
    case Icon::Menu: arrowHead(draw, {0, 3}, {0, -5}, color); break;
    case Icon::Close: draw.cross({}, 3.5, color); break;
    case Icon::Queen: drawCrown(painter, {-11, -11.5, 22, 22}, color); break;
    case Icon::Block:
        draw.rounded({-6, -6, 12, 12}, 1.5, Qt::transparent, QPen(color, 1.4));
        draw.hatch({-6, -6, 12, 12}, 4.8, QPen(color, 1.2));
        break;
    case Icon::Reflect:
        draw.polygon({{-2.5, -5}, {-2.5, 5}, {-8.5, 5}}, color);
        draw.polygon({{2.5, -5}, {2.5, 5}, {8.5, 5}}, faded(color, 0.45));
        draw.line({0, -7.5}, {0, 7.5}, QPen(color, 1));
        break;
    }
}

} // namespace

void paintIcon(const Painter& draw, Icon icon, QPointF centre, const QColor& color)
{
    draw.stamp({StampKey::Kind::Icon, {color.rgba(), static_cast<QRgb>(icon)}, {}}, centredOn(centre, 18, 18),
               2, [&](QPainter& painter, const QRectF& place) {
                   drawIcon(Painter(painter, draw.theme()), icon, place.center(), color);
               });
}

void paintTickBox(const Painter& draw, QPointF centre, bool ticked, bool enabled)
{
    const Theme& theme = draw.theme();
    const QColor color = !enabled ? theme.faint : ticked ? theme.accent : theme.muted;
    draw.rounded(centredOn(centre, 12, 12), 3, ticked ? color : theme.card, QPen(color, 1.2));
    if (!ticked)
        return;
    const QPen pen(theme.onAccent, 1.8, Qt::SolidLine, Qt::RoundCap);
    draw.line(centre + QPointF(-3, 0), centre + QPointF(-1, 2.4), pen);
    draw.line(centre + QPointF(-1, 2.4), centre + QPointF(3.2, -2.6), pen);
}

void paintQueen(const Painter& draw, const QRectF& cell, const QColor& color)
{
    const qreal side = cell.width() * draw.density();
    if (side < 5)
        draw.fill(centredOn(cell.center(), std::max(cell.width(), 2.0), std::max(cell.width(), 2.0)), color);
    else if (side < 10.5)
        draw.circle(cell.center(), cell.width() * 0.4, color);
    else
        draw.stamp({StampKey::Kind::Crown, {color.rgba()}, {}}, cell, 0,
                   [&](QPainter& painter, const QRectF& place) { drawCrown(painter, place, color); });
}

} // namespace queenscope
