#pragma once

#include "app/paint/theme.h"

#include <QObject>

namespace queenscope {

/// The theme, the zoom and whether things move, for all widgets of a window.
class Styling : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Theme& theme() const { return m_theme; }
    /// Everything is laid out for 1280×720, and grows with the window.
    [[nodiscard]] qreal zoom() const { return m_zoom; }
    [[nodiscard]] int px(qreal length) const { return qRound(length * m_zoom); }
    [[nodiscard]] QFont font(Type type) const { return fontOf(type.sized(type.size * m_zoom)); }
    [[nodiscard]] bool animates() const { return m_animates; }

    /// While presenting, the buttons are out of sight.
    [[nodiscard]] bool isPresenting() const { return m_presenting; }
    /// How much larger than usual the text of all panels is, by the user's choice and the system's font.
    [[nodiscard]] qreal textScale() const;
    /// For the back row, nothing is smaller than a caption while presenting.
    [[nodiscard]] qreal smallestType() const
    {
        return m_presenting ? type::caption.size * std::min(1.0, m_chosenText) : 0;
    }

    void setPresenting(bool presenting);
    void setTextScales(qreal chosen, qreal system);
    void setTheme(const Theme& theme);
    /// Chooses the zoom at which a scene of the size `needed` fits. The default leaves slack for a title bar
    /// and a task bar.
    void fitTo(QSize room, QSizeF needed = {1240, 660});
    void setAnimates(bool animates) { m_animates = animates; }

    /// Calls `apply` now, and after every change for as long as `context` lives.
    template <typename Apply>
    void follow(QObject* context, const Apply& apply) const
    {
        apply();
        connect(this, &Styling::changed, context, apply);
    }

signals:
    void changed();

private:
    Theme m_theme = Theme::light();
    qreal m_zoom = 1;
    bool m_animates = true;
    bool m_presenting = false;
    qreal m_chosenText = 1;
    qreal m_systemText = 1;
};

/// Gives the application its widget style: Fusion, which follows the theme's palette on every system.
void installStyle();

} // namespace queenscope
