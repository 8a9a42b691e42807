#include "app/gui/widgets/canvas.h"

#include <QBoxLayout>
#include <QFocusEvent>
#include <QLayout>
#include <QMouseEvent>
#include <QSinglePointEvent>
#include <QSizePolicy>

#include <algorithm>
#include <cmath>

namespace queenscope {

Canvas::Canvas(const Look& look, Scene scene, QWidget* parent)
    : QWidget(parent), m_look(look), m_scene(std::move(scene))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&look, &Look::changed, this, qOverload<>(&QWidget::update));
}

QPointF Canvas::pointOf(const QSinglePointEvent* event) const
{
    return event->position() / scale();
}

qreal Canvas::scale() const
{
    if (!m_look.isPresenting() || !m_naturalSize)
        return m_look.zoom();
    const QSizeF natural = m_naturalSize();
    const qreal fit = std::min(width() / natural.width(), height() / natural.height());
    return std::clamp(std::floor(fit * 8) / 8, m_look.zoom(), 1.5 * m_look.zoom());
}

void Canvas::focusInEvent(QFocusEvent* event)
{
    // After a dialog or a menu, the focus only comes back.
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason &&
        event->reason() != Qt::MenuBarFocusReason)
        m_tabbedTo = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    QWidget::focusInEvent(event);
}

void Canvas::paintScene(const Easel& easel)
{
    m_scene(easel, box());
}

void Canvas::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    // At a scale such as 150%, the last pixel of a widget can lie half outside its scene.
    if (testAttribute(Qt::WA_OpaquePaintEvent) && devicePixelRatio() != std::floor(devicePixelRatio()))
        painter.fillRect(rect().adjusted(-1, -1, 1, 1), m_look.theme().window);
    // Qt takes its fast path for thin lines only under a clip of the painter's own.
    painter.setClipRect(event->rect());
    painter.scale(scale(), scale());
    const Easel easel(painter, m_look.theme());
    paintScene(easel);
    if (m_tabbedTo && hasFocus())
        easel.rounded(inset(box(), 1.5), space::radius, Qt::transparent, QPen(m_look.theme().accent, 2));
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
