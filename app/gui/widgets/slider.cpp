#include "app/gui/widgets/slider.h"

#include "app/paint/easel.h"

#include <QKeyEvent>
#include <QMouseEvent>

namespace queenscope {

Slider::Slider(const Look& look, int maximum) : m_look(look)
{
    setOrientation(Qt::Horizontal);
    setRange(0, maximum);
    setPageStep(1);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&look, &Look::changed, this, &QWidget::updateGeometry);
}

void Slider::setCaption(const QString& caption)
{
    if (std::exchange(m_caption, caption) != caption)
        update();
}

QRectF Slider::track() const
{
    return {11, 9.5, width() / m_look.zoom() - 22, 4};
}

// Once Tab has reached it, the arrows are its own.
bool Slider::event(QEvent* event)
{
    const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return QAbstractSlider::event(event);
    event->accept();
    return true;
}

void Slider::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.scale(m_look.zoom(), m_look.zoom());
    const Theme& theme = m_look.theme();
    const Easel easel(painter, theme);
    QRectF filled = track();
    filled.setWidth(filled.width() * value() / maximum());
    const QPointF knob(filled.right(), filled.center().y());
    easel.rounded(track(), 2, theme.border);
    easel.rounded(filled, 2, theme.accent);
    if (hasFocus())
        easel.circle(knob, 9.5, Qt::transparent, QPen(theme.accent, 1.5));
    easel.circle(knob, 7, theme.accent);
    easel.label({track().center().x(), 29}, m_caption, type::caption, theme.muted);
}

void Slider::mouseMoveEvent(QMouseEvent* event)
{
    setValue(qRound((event->position().x() / m_look.zoom() - track().left()) / track().width() * maximum()));
}

} // namespace queenscope
