#pragma once

#include "app/widgets/look/styling.h"
#include "app/window/settings.h"

class QMenu;
namespace queenscope {

/// The user's choice of theme, text size and animation, applied to a window's styling and to Qt's own menus
/// and dialogs.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(Styling& styling, const Settings& settings);

    [[nodiscard]] ThemeChoice theme() const { return m_theme; }
    [[nodiscard]] int textSize() const { return m_textSize; }
    void addActions(QMenu* menu);
    /// The system's theme may have changed.
    void followSystem();
    /// How much larger than our own the system's font is.
    static qreal systemTextScale();

private:
    void setTheme(ThemeChoice choice);
    void setTextSize(int tenths);

    Styling& m_styling;
    ThemeChoice m_theme = ThemeChoice::System;
    int m_textSize = 10;
};

} // namespace queenscope
