#include "app/gui/practice/activity_page.h"

#include <QBoxLayout>
#include <QLayout>

namespace queenscope {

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
    setSpacing(column, look, {space::padding, 0, space::padding, space::padding}, 6);
}

} // namespace queenscope
