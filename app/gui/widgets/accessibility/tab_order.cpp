#include "app/gui/widgets/accessibility/tab_order.h"

#include <QLayout>
#include <QLayoutItem>
#include <QSplitter>
#include <QWidget>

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
    if (const auto* splitter = qobject_cast<QSplitter*>(widget)) {
        for (int i = 0; i < splitter->count(); ++i) {
            collectTabStops(splitter->handle(i), stops);
            collectTabStops(splitter->widget(i), stops);
        }
    } else if (widget->layout() != nullptr) {
        collectTabStops(*widget->layout(), stops);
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
