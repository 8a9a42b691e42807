#pragma once

#include "app/gui/widgets/styling.h"
#include "app/model/settings.h"

class QMenu;
namespace queenscope {

/// The user's choice of theme and animation, applied to a window's styling and to Qt's own menus and dialogs.
class Appearance : public QObject {
    Q_OBJECT

public:
    Appearance(Styling& styling, const Settings& settings);

    [[nodiscard]] ThemeChoice theme() const { return m_theme; }
    void addActions(QMenu* menu);
    /// How much larger than our own the system's font is.
    static qreal systemTextScale();

private:
    void setTheme(ThemeChoice choice);

    Styling& m_styling;
    ThemeChoice m_theme = ThemeChoice::System;
};

} // namespace queenscope
