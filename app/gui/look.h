#pragma once

#include "app/paint/theme.h"

#include <QObject>

namespace queenscope {

/// The theme, the zoom and whether things move, for all widgets of a window.
class Look : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Theme& theme() const { return m_theme; }
    /// Everything is laid out for 1280×720, and grows with the window.
    [[nodiscard]] qreal zoom() const { return m_zoom; }
    [[nodiscard]] int px(qreal length) const { return qRound(length * m_zoom); }
    [[nodiscard]] QFont font(Type type) const { return fontOf(type.sized(type.size * m_zoom)); }
    [[nodiscard]] bool animates() const { return m_animates; }

    void setTheme(const Theme& theme);
    void fitTo(QSize window);
    void setAnimates(bool animates) { m_animates = animates; }

    /// Calls `apply` now, and after every change for as long as `context` lives.
    template <typename Apply>
    void follow(QObject* context, Apply apply) const
    {
        apply();
        connect(this, &Look::changed, context, apply);
    }

signals:
    void changed();

private:
    Theme m_theme = Theme::light();
    qreal m_zoom = 1;
    bool m_animates = true;
};

} // namespace queenscope
