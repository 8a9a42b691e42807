#include "app/gui/widgets/style.h"

#include <QApplication>
#include <QHash>
#include <QIcon>
#include <QProxyStyle>
#include <QStyleOption>
#include <QWidget>

namespace queenscope {
namespace {

/// Fusion decodes a stock icon each time it is asked for one, which is half the time of opening a file
/// dialog.
class IconKeepingStyle : public QProxyStyle {
public:
    IconKeepingStyle() : QProxyStyle("Fusion") {}

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        if (!m_icons.contains(which))
            m_icons.insert(which, QProxyStyle::standardIcon(which, option, widget));
        return m_icons.value(which);
    }

private:
    mutable QHash<StandardPixmap, QIcon> m_icons;
};

} // namespace

void installStyle()
{
    QApplication::setStyle(new IconKeepingStyle);
}

} // namespace queenscope
