#include "app/gui/widgets/styling.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace queenscope {

void Styling::setTheme(const Theme& theme)
{
    m_theme = theme;
    emit changed();
}

void Styling::setPresenting(std::optional<qreal> textScale)
{
    if (std::exchange(m_presenting, textScale) != textScale)
        emit changed();
}

void Styling::setReserve(qreal width)
{
    if (std::exchange(m_reserve, width) != width)
        fitTo(m_room, m_needed);
}

void Styling::fitTo(QSize room, QSizeF needed)
{
    m_room = room;
    m_needed = needed;
    // In eighths, so that resizing seldom changes it.
    const auto zoomFor = [&](qreal width) {
        return std::floor(8 * std::min(room.width() / width, room.height() / needed.height())) / 8;
    };
    // A side panel squeezes the pages, rather than make their type too small.
    const qreal least = std::clamp(zoomFor(needed.width()), 0.5, 0.75);
    const qreal zoom = std::clamp(zoomFor(needed.width() + (isPresenting() ? 0 : m_reserve)), least, 4.0);
    if (std::exchange(m_zoom, zoom) != zoom)
        emit changed();
}

} // namespace queenscope
