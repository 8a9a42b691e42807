#include "app/paint/easel.h"

#include <QCache>
#include <QFontMetricsF>
#include <QStaticText>

#include <cmath>

namespace queenscope {
namespace {

struct Shaped {
    QFont font;
    QStaticText text;
    qreal width = 0;
    qreal rise = 0; // from the middle of a capital to the top of the line
};

/// A page has several hundred short texts, most of them the same from frame to frame, and laying one out
/// costs ten times as much as drawing it.
Shaped& shaped(const QString& text, Type type)
{
    thread_local QCache<std::pair<QString, int>, Shaped> cache(2000);
    const std::pair key{text, qRound(type.size) * 4 + static_cast<int>(type.face)};
    if (Shaped* known = cache.object(key))
        return *known;
    auto made = std::make_unique<Shaped>(Shaped{fontOf(type), QStaticText(text)});
    made->text.setTextFormat(Qt::PlainText);
    const QFontMetricsF metrics(made->font);
    made->width = metrics.horizontalAdvance(text);
    made->rise = metrics.ascent() - metrics.capHeight() / 2;
    cache.insert(key, made.release());
    return *cache.object(key);
}

} // namespace

Easel::Easel(QPainter& painter, const Theme& theme) : m_painter(painter), m_theme(theme)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

qreal Easel::density() const
{
    return std::sqrt(std::abs(m_painter.deviceTransform().determinant()));
}

void Easel::text(const QRectF& box, Qt::Alignment side, const QString& text, Type type,
                 const QColor& color) const
{
    if (text.isEmpty())
        return;
    const bool fits = width(text, type) <= box.width() + 0.5;
    const Shaped& line =
        shaped(fits ? text : QFontMetricsF(fontOf(type)).elidedText(text, Qt::ElideRight, box.width()), type);
    const qreal x = side.testFlag(Qt::AlignRight)     ? box.right() - line.width
                    : side.testFlag(Qt::AlignHCenter) ? box.center().x() - line.width / 2
                                                      : box.left();
    m_painter.setFont(line.font);
    m_painter.setPen(color);
    m_painter.drawStaticText(QPointF(x, box.center().y() - line.rise), line.text);
}

void Easel::label(QPointF centre, const QString& text, Type type, const QColor& color) const
{
    this->text(centredOn(centre, 1e4, 0), Qt::AlignHCenter, text, type, color);
}

qreal Easel::paragraph(const QRectF& box, Qt::Alignment alignment, const QString& text, Type type,
                       const QColor& color) const
{
    const int flags = static_cast<int>(alignment.toInt()) | Qt::TextWordWrap;
    const auto heightIn = [&](Type size) {
        return QFontMetricsF(fontOf(size)).boundingRect(box, flags, text).height();
    };
    qreal height = heightIn(type);
    while (height > box.height() && type.size > 9) {
        --type.size;
        height = heightIn(type);
    }
    m_painter.setFont(fontOf(type));
    m_painter.setPen(color);
    m_painter.drawText(box, flags, text);
    return height;
}

qreal Easel::width(const QString& text, Type type)
{
    return shaped(text, type).width;
}

Type Easel::fitting(const QString& text, Type type, qreal room, qreal smallest)
{
    while (type.size > smallest && width(text, type) > room)
        --type.size;
    return type;
}

void Easel::fill(const QRectF& box, const QColor& color) const
{
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.fillRect(box, color);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void Easel::rounded(const QRectF& box, qreal radius, const QColor& fill, const QPen& outline) const
{
    m_painter.setPen(outline);
    m_painter.setBrush(fill.alpha() > 0 ? QBrush(fill) : QBrush());
    m_painter.drawRoundedRect(box, radius, radius);
}

void Easel::circle(QPointF centre, qreal radius, const QColor& fill, const QPen& outline) const
{
    m_painter.setPen(outline);
    m_painter.setBrush(fill.alpha() > 0 ? QBrush(fill) : QBrush());
    m_painter.drawEllipse(centre, radius, radius);
}

void Easel::line(QPointF from, QPointF to, const QPen& pen) const
{
    m_painter.setPen(pen);
    m_painter.drawLine(from, to);
}

void Easel::polygon(std::initializer_list<QPointF> corners, const QColor& color) const
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawConvexPolygon(corners.begin(), static_cast<int>(corners.size()));
}

void Easel::cross(QPointF centre, qreal radius, const QColor& color) const
{
    const QPen pen(color, std::max(1.2, radius * 0.36));
    line(centre - QPointF(radius, radius), centre + QPointF(radius, radius), pen);
    line(centre - QPointF(radius, -radius), centre + QPointF(radius, -radius), pen);
}

void Easel::diamond(QPointF centre, qreal radius, const QColor& color) const
{
    polygon({centre - QPointF(radius, 0), centre - QPointF(0, radius), centre + QPointF(radius, 0),
             centre + QPointF(0, radius)},
            color);
}

void Easel::hatch(const QRectF& box, qreal spacing, const QPen& pen) const
{
    // Each stroke is cut to the box by hand, because SVG output drops clipping.
    const int strokes = static_cast<int>((box.width() + box.height()) / spacing);
    for (int i = 1; i <= strokes; ++i) {
        const qreal reach = i * spacing;
        const qreal down = std::min(reach, box.height());
        const qreal across = std::min(reach, box.width());
        line(box.topLeft() + QPointF(reach - down, down), box.topLeft() + QPointF(across, reach - across),
             pen);
    }
}

void Easel::badge(QPointF centre, const QString& text, const QColor& color) const
{
    constexpr Type type = type::strong.sized(12);
    rounded(centredOn(centre, width(text, type) + 20, 21), 10.5, color);
    label(centre, text, type, m_theme.onAccent);
}

void Easel::card(const QRectF& box, const QString& title) const
{
    // Smoothing a whole large outline is slow, so only its corners are curves.
    constexpr qreal r = space::radius;
    const qreal hair = std::max(1.0, std::floor(density())) / density();
    fill(box.adjusted(r, 0, -r, 0), m_theme.border);
    for (const qreal x : {box.left(), box.right() - 2 * r}) {
        for (const qreal y : {box.top(), box.bottom() - 2 * r}) {
            circle({x + r, y + r}, r, m_theme.border);
            circle({x + r, y + r}, r - hair, m_theme.card);
        }
        fill({x, box.top() + r, 2 * r, box.height() - 2 * r}, m_theme.border);
    }
    fill(box.adjusted(r, hair, -r, -hair), m_theme.card);
    for (const qreal x : {box.left() + hair, box.right() - hair - r})
        fill({x, box.top() + r, r, box.height() - 2 * r}, m_theme.card);
    text({box.left() + space::padding, box.top() + 4, box.width() - 2 * space::padding,
          space::titleHeight - 4},
         Qt::AlignLeft, title.toUpper(), type::heading, m_theme.muted);
}

} // namespace queenscope
