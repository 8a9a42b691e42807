#include "app/gui/appearance.h"

#include "app/gui/widgets/actions.h"

#include <QApplication>
#include <QFontInfo>
#include <QMenu>
#include <QToolTip>

namespace queenscope {
namespace {

/// Asked once, before the program sets a palette of its own.
bool systemIsDark()
{
    static const bool dark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    return dark;
}

} // namespace

Appearance::Appearance(Styling& styling, const Settings& settings) : m_styling(styling)
{
    setTheme(settings.theme);
    m_styling.setAnimates(settings.animate);
    m_styling.follow(this, [this] {
        for (const char* kind : {"QMenuBar", "QMenu", "QDialog", "QTipLabel"})
            QApplication::setFont(
                fontOf(type::body.sized(type::body.size * std::max(m_styling.zoom(), systemTextScale()))),
                kind);
    });
}

qreal Appearance::systemTextScale()
{
    return std::max(1.0, QFontInfo(QApplication::font()).pixelSize() / type::body.size);
}

void Appearance::addActions(QMenu* menu)
{
    menu->addSeparator();
    const std::array names{tr("Follow the S&ystem’s Theme"), tr("&Light Theme"), tr("&Dark Theme")};
    const auto specOf = [&](ThemeChoice choice, qsizetype i) {
        return ActionSpec{nameOf(choice), names.at(i)};
    };
    addChoices(menu, allThemeChoices, specOf, [this](ThemeChoice choice) { setTheme(choice); })
        .at(static_cast<int>(m_theme))
        ->setChecked(true);
    menu->addSeparator();
    addSwitch(menu, {"animate", tr("&Animate")}, [this](bool on) {
        m_styling.setAnimates(on);
    })->setChecked(m_styling.animates());
}

void Appearance::setTheme(ThemeChoice choice)
{
    m_theme = choice;
    const bool dark = systemIsDark() ? choice != ThemeChoice::Light : choice == ThemeChoice::Dark;
    m_styling.setTheme(dark ? Theme::dark() : Theme::light());
    QApplication::setPalette(m_styling.theme().palette());
    QToolTip::setPalette(m_styling.theme().palette());
}

} // namespace queenscope
