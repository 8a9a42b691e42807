#include "app/gui/look.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace queenscope {

void Look::setTheme(const Theme& theme)
{
    m_theme = theme;
    emit changed();
}

void Look::setPresenting(std::optional<qreal> textScale)
{
    if (std::exchange(m_presenting, textScale) != textScale)
        emit changed();
}

void Look::setReserve(qreal width)
{
    if (std::exchange(m_reserve, width) != width)
        fitTo(m_room, m_needed);
}

void Look::fitTo(QSize room, QSizeF needed)
{
    m_room = room;
    m_needed = needed;
    // In eighths, so that resizing seldom changes it.
    const qreal fit = std::min(room.width() / (needed.width() + (isPresenting() ? 0 : m_reserve)),
                               room.height() / needed.height());
    const qreal zoom = std::clamp(std::floor(fit * 8) / 8, 0.75, 4.0);
    if (std::exchange(m_zoom, zoom) != zoom)
        emit changed();
}

} // namespace queenscope
