#include "app/gui/widgets/controls/slider.h"

#include "app/gui/widgets/controls/actions.h"
#include "app/paint/painter.h"

namespace queenscope {

Slider::Slider(const Styling& styling, int maximum) : m_styling(styling)
{
    setOrientation(Qt::Horizontal);
    setRange(0, maximum);
    setPageStep(1);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&styling, &Styling::changed, this, &QWidget::updateGeometry);
}

void Slider::setCaption(const QString& caption)
{
    if (std::exchange(m_caption, caption) == caption)
        return;
    setAccessibleDescription(caption);
    update();
}

// Once Tab has reached it, the arrows are its own.
bool Slider::event(QEvent* event)
{
    return claimsKeys(event, arrowKeys) || QAbstractSlider::event(event);
}

void Slider::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.scale(m_styling.zoom(), m_styling.zoom());
    const Theme& theme = m_styling.theme();
    const Painter draw(painter, theme);
    QRectF filled = track();
    filled.setWidth(filled.width() * value() / maximum());
    const QPointF knob(filled.right(), filled.center().y());
    draw.rounded(track(), 2, theme.border);
    draw.rounded(filled, 2, theme.accent);
    if (hasFocus())
        draw.circle(knob, 9.5, Qt::transparent, QPen(theme.accent, 1.5));
    draw.circle(knob, 7, theme.accent);
    draw.label({track().center().x(), 29}, m_caption, type::caption, theme.muted);
}

void Slider::mouseMoveEvent(QMouseEvent* event)
{
    setValue(
        qRound((event->position().x() / m_styling.zoom() - track().left()) / track().width() * maximum()));
}

} // namespace queenscope
