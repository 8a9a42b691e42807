#include "app/gui/widgets/canvas.h"

#include <QLayout>
#include <QMouseEvent>

namespace queenscope {

Canvas::Canvas(const Look& look, Scene scene, QWidget* parent)
    : QWidget(parent), m_look(look), m_scene(std::move(scene))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&look, &Look::changed, this, qOverload<>(&QWidget::update));
}

QPointF Canvas::pointOf(const QSinglePointEvent* event) const
{
    return event->position() / m_look.zoom();
}

void Canvas::paintScene(const Easel& easel)
{
    m_scene(easel, box());
}

void Canvas::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    // Qt takes its fast path for thin lines only under a clip of the painter's own.
    painter.setClipRect(event->rect());
    painter.scale(m_look.zoom(), m_look.zoom());
    paintScene(Easel(painter, m_look.theme()));
}

void setBackdrop(QWidget* widget, const Look& look, QColor Theme::*color)
{
    widget->setAutoFillBackground(true);
    look.follow(widget, [widget, &look, color] {
        QPalette palette = look.theme().palette();
        palette.setColor(QPalette::Window, look.theme().*color);
        widget->setPalette(palette);
    });
}

void setSpacing(QLayout* layout, const Look& look, QMargins margins, int spacing)
{
    look.follow(layout, [layout, &look, margins, spacing] {
        layout->setContentsMargins(margins * look.zoom());
        layout->setSpacing(look.px(spacing));
    });
}

} // namespace queenscope
