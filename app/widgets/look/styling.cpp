#include "app/widgets/look/styling.h"

#include "app/widgets/accessibility/accessible_canvas.h"

#include <QApplication>
#include <QHash>
#include <QIcon>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>

#include <algorithm>
#include <cmath>
#include <utility>

namespace queenscope {

void Styling::setTheme(const Theme& theme)
{
    m_theme = theme;
    emit changed();
}

qreal Styling::textScale() const
{
    // A window opens larger for a larger font, and then the zoom has done some of the work.
    return m_chosenText * (m_presenting ? 1 : std::max(1.0, m_systemText / std::max(m_zoom, 1.0)));
}

void Styling::setPresenting(bool presenting)
{
    if (std::exchange(m_presenting, presenting) != presenting)
        emit changed();
}

void Styling::setTextScales(qreal chosen, qreal system)
{
    m_chosenText = chosen;
    m_systemText = system;
    emit changed();
}

void Styling::fitTo(QSize room, QSizeF needed)
{
    // In eighths, so that resizing seldom changes it.
    const qreal fit = std::min(room.width() / needed.width(), room.height() / needed.height());
    if (const qreal zoom = std::clamp(std::floor(8 * fit) / 8, 0.5, 4.0); std::exchange(m_zoom, zoom) != zoom)
        emit changed();
}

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
