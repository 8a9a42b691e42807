#pragma once

#include "app/base/wording/numbering.h"
#include "app/paint/theme.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>
#include <functional>

namespace queenscope {

/// Names a small picture by everything that it depends on.
struct StampKey {
    enum class Kind : std::uint8_t { Text, Rounded, Cross, Diamond, Icon, Crown };

    Kind kind = Kind::Text;
    std::array<QRgb, 4> values{};
    QString text;

    friend bool operator==(const StampKey&, const StampKey&) = default;
};

/// A QPainter, a theme, and the few strokes that every scene is made of.
class Painter {
    Q_DECLARE_TR_FUNCTIONS(Painter)

public:
    /// The titles of cards keep their size, whatever the scene's `magnification`. No text is painted in type
    /// that is less than `smallest` before that magnification.
    Painter(QPainter& painter, const Theme& theme, qreal magnification = 1, qreal smallest = 0);
    /// For a part of the scene, once the QPainter has been scaled by `factor`.
    [[nodiscard]] Painter zoomed(qreal factor) const
    {
        return Painter(m_painter, m_theme, m_magnification * factor, m_smallest).counting(m_numbering);
    }
    /// The same, with rows and columns named in another way than from 1.
    [[nodiscard]] Painter counting(Numbering numbering) const
    {
        Painter other = *this;
        other.m_numbering = numbering;
        return other;
    }

    /// Buttons lie over the scene's head from here on. A card's title is left out if it does not fit before
    /// them.
    void keepTitlesLeftOf(qreal x) { m_titleEnd = x; }

    [[nodiscard]] qreal titleEnd() const { return m_titleEnd; }
    [[nodiscard]] QPainter& painter() const { return m_painter; }
    [[nodiscard]] const Theme& theme() const { return m_theme; }
    [[nodiscard]] Numbering numbering() const { return m_numbering; }
    [[nodiscard]] bool isVector() const { return m_isVector; }
    /// Device pixels per unit of the scene. SVG and PDF count as a fine screen.
    [[nodiscard]] qreal density() const { return m_density; }
    [[nodiscard]] qreal magnification() const { return m_magnification; }

    /// The type that text is really painted in.
    [[nodiscard]] Type legible(Type type) const
    {
        return type.sized(std::max(type.size, std::ceil(m_smallest / m_magnification - 0.01)));
    }

    /// Has `paint` make a small picture into `box`, which it may overstep by `margin`. A frame has thousands
    /// of these and few different ones, so on a screen each is drawn once and then copied to whole pixels.
    void stamp(const StampKey& key, const QRectF& box, qreal margin,
               const std::function<void(QPainter&, const QRectF&)>& paint) const;

    /// One line, centred vertically, and elided if it is too wide.
    void text(const QRectF& box, Qt::Alignment side, const QString& text, Type type,
              const QColor& color) const;
    /// The same, in smaller type if it is too wide.
    void fitted(const QRectF& box, Qt::Alignment side, const QString& line, Type type, const QColor& color,
                qreal smallest = 8) const
    {
        text(box, side, line, fitting(line, type, box.width(), smallest), color);
    }
    /// One line, centred on a point. One that would have to grow by half to be legible is left out.
    void label(QPointF centre, const QString& text, Type type, const QColor& color) const;
    /// Wrapped, in smaller type if that is the only way to fit. Returns the height used.
    // NOLINTNEXTLINE(modernize-use-nodiscard): most callers only want the painting
    qreal paragraph(const QRectF& box, Qt::Alignment alignment, const QString& text, Type type,
                    const QColor& color) const;
    static qreal width(const QString& text, Type type);
    /// The largest type up to `type` in which a line fits, down to `smallest`.
    static Type fitting(const QString& text, Type type, qreal room, qreal smallest = 8);

    /// With crisp edges, so that neighbours leave no seam.
    void fill(const QRectF& box, const QColor& color) const;
    /// An outline inside `box`, as crisp.
    void frame(const QRectF& box, qreal width, const QColor& color) const;
    void rounded(const QRectF& box, qreal radius, const QColor& fill, const QPen& outline = Qt::NoPen) const;
    void circle(QPointF centre, qreal radius, const QColor& fill, const QPen& outline = Qt::NoPen) const;
    void line(QPointF from, QPointF to, const QPen& pen) const;
    void polygon(std::initializer_list<QPointF> corners, const QColor& color) const;
    void cross(QPointF centre, qreal radius, const QColor& color) const;
    void diamond(QPointF centre, qreal radius, const QColor& color) const;
    void hatch(const QRectF& box, qreal spacing, const QPen& pen) const;
    /// Without a fraction, it only shows that work goes on.
    void progress(const QRectF& track, std::optional<double> fraction) const;
    /// A short text on a coloured lozenge.
    void badge(QPointF centre, const QString& text, const QColor& color) const;
    /// A panel with its title. It paints every pixel of `box`, the corners in the window's colour.
    void card(const QRectF& box, const QString& title) const;

private:
    void cardCorners(const QRectF& box, qreal hair) const;

    QPainter& m_painter;
    const Theme& m_theme;
    Numbering m_numbering;
    bool m_isVector;
    qreal m_density;
    qreal m_magnification;
    qreal m_smallest;
    qreal m_titleEnd = std::numeric_limits<qreal>::infinity();
};

using Scene = std::function<void(const Painter&, const QRectF&)>;

/// How much a scene that is laid out for `natural` is magnified in a larger room. One without a size is not.
qreal magnificationIn(QSizeF room, QSizeF natural);

/// A scene with a size of its own, for export.
struct Picture {
    QSizeF size;
    std::function<void(const Painter&)> paint;
    /// Without it, an SVG is transparent where the scene paints nothing.
    bool hasBackdrop = true;
};

/// Saves a painter's state for as long as it lives.
class PainterScope {
public:
    explicit PainterScope(QPainter& painter) : m_painter(painter) { painter.save(); }
    ~PainterScope() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(PainterScope)

private:
    QPainter& m_painter;
};

/// Turns smoothing off for as long as it lives. One around many fills saves each from switching.
class CrispScope {
public:
    explicit CrispScope(QPainter& painter, bool crisp = true)
        : m_painter(painter), m_switched(crisp && painter.testRenderHint(QPainter::Antialiasing))
    {
        if (m_switched)
            painter.setRenderHint(QPainter::Antialiasing, false);
    }
    ~CrispScope()
    {
        if (m_switched)
            m_painter.setRenderHint(QPainter::Antialiasing);
    }
    Q_DISABLE_COPY_MOVE(CrispScope)

private:
    QPainter& m_painter;
    bool m_switched;
};

/// Of a card, in its scene's units. On a screen 360 pixels wide, a caption is then 14 pixels high.
inline constexpr qreal phoneWidth = 268;

/// What stands side by side in other cards is stacked in such a one.
inline bool isNarrow(const QRectF& card)
{
    return card.width() <= phoneWidth;
}

inline QRectF inset(const QRectF& box, qreal margin)
{
    return box.adjusted(margin, margin, -margin, -margin);
}

inline QRectF centredOn(QPointF centre, qreal width, qreal height)
{
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

/// What a card with a title has left for its content.
inline QRectF cardBody(const QRectF& box)
{
    return box.adjusted(space::padding, space::titleHeight, -space::padding, -8);
}

} // namespace queenscope
