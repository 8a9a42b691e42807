#include "app/widgets/look/style.h"

#include "app/widgets/accessibility/accessible_canvas.h"

#include <QApplication>
#include <QHash>
#include <QIcon>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
#include <QWidget>

namespace queenscope {
namespace {

class Fusion : public QProxyStyle {
public:
    Fusion() : QProxyStyle("Fusion") {}

    /// Fusion decodes a stock icon each time it is asked for one, which is half the time of opening a file
    /// dialog.
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        if (!m_icons.contains(which))
            m_icons.insert(which, QProxyStyle::standardIcon(which, option, widget));
        return m_icons.value(which);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override
    {
        // No other button of the program has a stock icon.
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, more);
    }

private:
    mutable QHash<StandardPixmap, QIcon> m_icons;
};

} // namespace

void installStyle()
{
    QApplication::setStyle(new Fusion);
    installAccessibleCanvas();
    // Qt 6.4 never frees the name of a pixmap that has left this cache, and each change of theme makes new
    // names. Only menus and dialogs use it.
    QPixmapCache::setCacheLimit(0);
}

} // namespace queenscope
