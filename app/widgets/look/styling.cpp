#include "app/widgets/look/styling.h"

#include <QHash>
#include <QIcon>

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

} // namespace queenscope
