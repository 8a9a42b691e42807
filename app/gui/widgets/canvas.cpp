#include "app/gui/widgets/canvas.h"

#include <QBoxLayout>
#include <QLayout>
#include <QMouseEvent>
#include <QSinglePointEvent>
#include <QSizePolicy>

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

void addToHead(Canvas& card, const Look& look, const QList<QWidget*>& controls)
{
    auto* row = new QHBoxLayout(&card);
    row->setAlignment(Qt::AlignTop | Qt::AlignRight);
    for (QWidget* control : controls)
        row->addWidget(control);
    setSpacing(row, look, {0, 6, 8, 0}, 6);
}

void addToFoot(Canvas& card, const Look& look, const QList<QList<QWidget*>>& rows)
{
    auto* column = new QVBoxLayout(&card);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addStretch();
    for (const QList<QWidget*>& buttons : rows) {
        auto* row = new QHBoxLayout;
        for (QWidget* button : buttons)
            row->addWidget(button);
        row->addStretch();
        column->addLayout(row);
    }
    setSpacing(column, look, {space::padding, 0, 4, space::padding}, 5);
}

} // namespace queenscope
