#include "app/widgets/controls/slider.h"

#include "app/paint/painter.h"
#include "app/widgets/controls/actions.h"

namespace queenscope {

Slider::Slider(const Styling& styling, int maximum, const QString& prefix, QMenu* menu) : m_styling(styling)
{
    setOrientation(Qt::Horizontal);
    setRange(0, maximum);
    setPageStep(1);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&styling, &Styling::changed, this, &QWidget::updateGeometry);
    setObjectName(prefix + "speed");
    setAccessibleName(tr("Speed"));
    setToolTip(tr("Speed (+ and −)"));
    menu->addSeparator();
    addCommand(menu, {prefix + "faster", tr("&Faster"), {Qt::Key_Plus, Qt::Key_Equal}},
               [this] { setValue(value() + 1); });
    addCommand(menu, {prefix + "slower", tr("S&lower"), {Qt::Key_Minus}}, [this] { setValue(value() - 1); });
}

void Slider::showSpeed(int speed, const QString& caption)
{
    setValue(speed);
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
