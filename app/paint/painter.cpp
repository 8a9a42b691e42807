#include "app/paint/painter.h"

#include <QCache>
#include <QFontMetricsF>
#include <QPaintEngine>
#include <QThread>
#include <QThreadStorage>
#include <QTime>

namespace queenscope {
namespace {

struct Extent {
    qreal width = 0;
    qreal capHeight = 0;
};

int codeOf(Type type)
{
    return qRound(type.size) * 4 + static_cast<int>(type.face);
}

/// MinGW frees the room of a `thread_local` before it runs the destructor (GCC's bug 83562).
template <typename Value>
Value& ofThisThread()
{
    static QThreadStorage<Value> storage;
    return storage.localData();
}

Extent extentOf(const QString& text, Type type)
{
    auto& known = ofThisThread<QHash<std::pair<QString, int>, Extent>>();
    if (known.size() > 5000)
        known.clear();
    Extent& extent = known[{text, codeOf(type)}];
    if (extent.capHeight == 0) {
        const QFontMetricsF metrics(fontOf(type));
        extent = {metrics.horizontalAdvance(text), metrics.capHeight()};
    }
    return extent;
}

struct SizedKey {
    StampKey key;
    std::array<int, 3> size; // in device pixels, and the scale

    friend bool operator==(const SizedKey&, const SizedKey&) = default;
    friend std::size_t qHash(const SizedKey& sized, std::size_t seed)
    {
        const auto& [kind, values, text] = sized.key;
        return qHashMulti(seed, static_cast<int>(kind), values[0], values[1], values[2], values[3], text,
                          sized.size[0], sized.size[1], sized.size[2]);
    }
};

QRgb sixteenths(qreal length)
{
    return static_cast<QRgb>(qRound(length * 16));
}

} // namespace

qreal magnificationIn(QSizeF room, QSizeF natural)
{
    if (natural.isEmpty())
        return 1;
    return std::clamp(
        std::floor(8 * std::min(room.width() / natural.width(), room.height() / natural.height())) / 8, 1.0,
        1.4);
}

Painter::Painter(QPainter& painter, const Theme& theme, qreal magnification, qreal smallest)
    : m_painter(painter), m_theme(theme), m_isVector(painter.paintEngine()->type() != QPaintEngine::Raster),
      m_density(m_isVector ? 3 : std::sqrt(std::abs(painter.deviceTransform().determinant()))),
      m_magnification(magnification), m_smallest(smallest)
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

void Painter::stamp(const StampKey& key, const QRectF& box, qreal margin,
                    const std::function<void(QPainter&, const QRectF&)>& paint) const
{
    const QTransform world = m_painter.transform();
    const qreal ratio = m_painter.device()->devicePixelRatio();
    const qreal scale = world.m11() * ratio;
    const QSize size = (box.size() * scale).toSize();
    const int border = qCeil(margin * scale) + 1;
    const bool upright = world.type() <= QTransform::TxScale && scale > 0 && world.m11() == world.m22();
    if (!upright || !size.isValid() || size.width() * size.height() > 30'000 || m_isVector)
        return paint(m_painter, box);

    auto& stamps = ofThisThread<QCache<SizedKey, QImage>>();
    // Any of the pool's threads may paint a thumbnail now and then.
    stamps.setMaxCost(QThread::currentThread() == QCoreApplication::instance()->thread() ? 4'000'000
                                                                                         : 400'000);
    const SizedKey sized{key, {size.width(), size.height(), qRound(scale * 256)}};
    QImage picture;
    if (const QImage* known = stamps.object(sized)) {
        picture = *known;
    } else {
        picture = QImage(size.grownBy({border, border, border, border}), QImage::Format_ARGB32_Premultiplied);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        painter.setTransform(QTransform(scale, 0, 0, scale, border, border));
        paint(painter, {QPointF(), QSizeF(size) / scale});
        painter.end();
        picture.setDevicePixelRatio(ratio);
        // A copy, since an image that was painted on keeps its paint engine, which outweighs most stamps.
        constexpr qsizetype overhead = 300;
        stamps.insert(sized, new QImage(picture.copy()), picture.sizeInBytes() + overhead);
    }
    const QPoint corner =
        (world.map(box.center()) * ratio - QPointF(size.width(), size.height()) / 2).toPoint();
    m_painter.setWorldMatrixEnabled(false);
    m_painter.drawImage(QPointF(corner - QPoint(border, border)) / ratio, picture);
    m_painter.setWorldMatrixEnabled(true);
}

void Painter::text(const QRectF& box, Qt::Alignment side, const QString& text, Type type,
                   const QColor& color) const
{
    if (text.isEmpty())
        return;
    type = legible(type);
    const bool fits = width(text, type) <= box.width() + 0.5;
    const QString line =
        fits ? text : QFontMetricsF(fontOf(type)).elidedText(text, Qt::ElideRight, box.width());
    const Extent extent = extentOf(line, type);
    const qreal x = side.testFlag(Qt::AlignRight)     ? box.right() - extent.width
                    : side.testFlag(Qt::AlignHCenter) ? box.center().x() - extent.width / 2
                                                      : box.left();
    const QRectF capitals(x, box.center().y() - extent.capHeight / 2, extent.width, extent.capHeight);
    stamp({StampKey::Kind::Text, {color.rgba(), static_cast<QRgb>(codeOf(type))}, line}, capitals,
          type.size * 0.25, [&](QPainter& painter, const QRectF& place) {
              painter.setFont(fontOf(type));
              painter.setPen(color);
              painter.drawText(place.bottomLeft(), line);
          });
}

void Painter::label(QPointF centre, const QString& text, Type type, const QColor& color) const
{
    if (legible(type).size < 1.5 * type.size)
        this->text(centredOn(centre, 1e4, 0), Qt::AlignHCenter, text, type, color);
}

qreal Painter::paragraph(const QRectF& box, Qt::Alignment alignment, const QString& text, Type type,
                         const QColor& color) const
{
    const int flags = static_cast<int>(alignment.toInt()) | Qt::TextWordWrap;
    const auto heightIn = [&](Type size) {
        return QFontMetricsF(fontOf(size)).boundingRect(box, flags, text).height();
    };
    type = legible(type);
    qreal height = heightIn(type);
    while (height > box.height() && type.size > legible({9}).size) {
        --type.size;
        height = heightIn(type);
    }
    m_painter.setFont(fontOf(type));
    m_painter.setPen(color);
    m_painter.drawText(box, flags, text);
    return height;
}

qreal Painter::width(const QString& text, Type type)
{
    return extentOf(text, type).width;
}

Type Painter::fitting(const QString& text, Type type, qreal room, qreal smallest)
{
    while (type.size > smallest && width(text, type) > room)
        --type.size;
    return type;
}

void Painter::fill(const QRectF& box, const QColor& color) const
{
    const CrispScope crisp(m_painter);
    // A line thinner than a pixel would vanish at some places.
    const qreal pixel = m_isVector || box.isEmpty() ? 0 : 1 / m_density;
    m_painter.fillRect(QRectF(box.topLeft(), box.size().expandedTo({pixel, pixel})), color);
}

void Painter::rounded(const QRectF& box, qreal radius, const QColor& fill, const QPen& outline) const
{
    // Whole pixels are kept for the outer edge of the outline, which makes it crisp.
    const qreal overhang = outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2;
    const StampKey key{
        StampKey::Kind::Rounded,
        {fill.rgba(), outline.color().rgba(), sixteenths(radius), sixteenths(overhang) * 8 + outline.style()},
        {}};
    stamp(key, inset(box, -overhang), 0, [&](QPainter& painter, const QRectF& place) {
        painter.setPen(outline);
        painter.setBrush(fill.alpha() > 0 ? QBrush(fill) : QBrush());
        painter.drawRoundedRect(inset(place, overhang), radius, radius);
    });
}

void Painter::frame(const QRectF& box, qreal width, const QColor& color) const
{
    width = std::max(1.0, std::round(width * m_density)) / m_density;
    for (const qreal y : {box.top(), box.bottom() - width})
        fill({box.left(), y, box.width(), width}, color);
    for (const qreal x : {box.left(), box.right() - width})
        fill({x, box.top(), width, box.height()}, color);
}

void Painter::circle(QPointF centre, qreal radius, const QColor& fill, const QPen& outline) const
{
    rounded(centredOn(centre, 2 * radius, 2 * radius), radius + 1, fill, outline);
}

void Painter::line(QPointF from, QPointF to, const QPen& pen) const
{
    // In print, a line of no width is too thin to see.
    m_painter.setPen(m_isVector && pen.isCosmetic() ? QPen(pen.color(), 0.8) : pen);
    m_painter.drawLine(from, to);
}

void Painter::polygon(std::initializer_list<QPointF> corners, const QColor& color) const
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawConvexPolygon(corners.begin(), static_cast<int>(corners.size()));
}

void Painter::cross(QPointF centre, qreal radius, const QColor& color) const
{
    const qreal width = std::max(1.2, radius * 0.36);
    stamp({StampKey::Kind::Cross, {color.rgba()}, {}}, centredOn(centre, 2 * radius, 2 * radius), width,
          [&](QPainter& painter, const QRectF& place) {
              painter.setPen(QPen(color, width));
              painter.drawLine(place.topLeft(), place.bottomRight());
              painter.drawLine(place.topRight(), place.bottomLeft());
          });
}

void Painter::diamond(QPointF centre, qreal radius, const QColor& color) const
{
    stamp({StampKey::Kind::Diamond, {color.rgba()}, {}}, centredOn(centre, 2 * radius, 2 * radius), 0,
          [&](QPainter& painter, const QRectF& place) {
              const QPointF middle = place.center();
              Painter(painter, m_theme)
                  .polygon({{place.left(), middle.y()},
                            {middle.x(), place.top()},
                            {place.right(), middle.y()},
                            {middle.x(), place.bottom()}},
                           color);
          });
}

void Painter::hatch(const QRectF& box, qreal spacing, const QPen& pen) const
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

void Painter::progress(const QRectF& track, std::optional<double> fraction) const
{
    const qreal start =
        fraction ? 0 : QTime::currentTime().msecsSinceStartOfDay() % 2000 / 2000.0 * 1.2 - 0.2;
    fill(track, m_theme.border);
    fill(track & QRectF(track.left() + start * track.width(), track.top(),
                        std::max(4.0, track.width() * fraction.value_or(0.2)), track.height()),
         m_theme.accent);
}

void Painter::badge(QPointF centre, const QString& text, const QColor& color) const
{
    constexpr Type type = type::strong.sized(12);
    rounded(centredOn(centre, width(text, type) + 20, 21), 10.5, color);
    label(centre, text, type, m_theme.onAccent);
}

void Painter::cardCorners(const QRectF& box, qreal hair) const
{
    constexpr qreal r = space::radius;
    for (const bool right : {false, true}) {
        for (const bool bottom : {false, true}) {
            const QRectF round(right ? box.right() - 2 * r : box.left(),
                               bottom ? box.bottom() - 2 * r : box.top(), 2 * r, 2 * r);
            const QRectF corner(round.left() + (right ? r : 0), round.top() + (bottom ? r : 0), r, r);
            const PainterScope scope(m_painter);
            m_painter.setClipRect(corner, Qt::IntersectClip);
            fill(corner, m_theme.window);
            rounded(inset(round, hair / 2), r, m_theme.card, QPen(m_theme.border, hair));
        }
    }
}

void Painter::card(const QRectF& box, const QString& title) const
{
    if (!title.isEmpty() &&
        box.left() + (space::padding + width(title.toUpper(), type::heading)) / m_magnification > m_titleEnd)
        return card(box, {});
    if (m_magnification != 1) {
        const PainterScope scope(m_painter);
        m_painter.scale(1 / m_magnification, 1 / m_magnification);
        return Painter(m_painter, m_theme)
            .card({box.topLeft() * m_magnification, box.size() * m_magnification}, title);
    }
    if (m_isVector) {
        rounded(inset(box, 0.5), space::radius, m_theme.card, QPen(m_theme.border, 1));
    } else {
        // Smoothing a whole large outline is slow, so only its corners are curves.
        const qreal hair = std::max(1.0, std::floor(m_density)) / m_density;
        fill(box, m_theme.card);
        frame(box, hair, m_theme.border);
        cardCorners(box, hair);
    }
    text({box.left() + space::padding, box.top() + 4, box.width() - 2 * space::padding,
          space::titleHeight - 4},
         Qt::AlignLeft, title.toUpper(), type::heading, m_theme.muted);
}

} // namespace queenscope
