#include "app/gui/look.h"

#include <cmath>

namespace queenscope {

void Look::setTheme(const Theme& theme)
{
    m_theme = theme;
    emit changed();
}

void Look::fitTo(QSize window)
{
    // In eighths, so that resizing seldom changes it, and with slack for a title bar and a task bar.
    const qreal fit = std::min(window.width() / 1240.0, window.height() / 660.0);
    const qreal zoom = std::clamp(std::floor(fit * 8) / 8, 0.75, 4.0);
    if (std::exchange(m_zoom, zoom) != zoom)
        emit changed();
}

} // namespace queenscope
