#include "app/widgets/accessibility/accessible_canvas.h"

#include <QLayout>
#include <QLayoutItem>

namespace queenscope {
namespace {

void collectTabStops(QWidget* widget, QList<QWidget*>& stops);

void collectTabStops(const QLayout& layout, QList<QWidget*>& stops)
{
    for (int i = 0; i < layout.count(); ++i) {
        if (QLayoutItem* item = layout.itemAt(i); item->widget() != nullptr)
            collectTabStops(item->widget(), stops);
        else if (item->layout() != nullptr)
            collectTabStops(*item->layout(), stops);
    }
}

void collectTabStops(QWidget* widget, QList<QWidget*>& stops)
{
    if ((widget->focusPolicy() & Qt::TabFocus) != 0)
        stops << widget;
    if (widget->layout() != nullptr)
        return collectTabStops(*widget->layout(), stops);
    for (QWidget* child : widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!child->isWindow())
            collectTabStops(child, stops);
    }
}

} // namespace

void orderTabsByLayout(QWidget* root)
{
    QList<QWidget*> stops;
    collectTabStops(root, stops);
    for (qsizetype i = 1; i < stops.size(); ++i)
        QWidget::setTabOrder(stops[i - 1], stops[i]);
}

} // namespace queenscope
