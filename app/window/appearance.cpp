#include "app/window/appearance.h"

#include "app/widgets/controls/actions.h"

#include <QApplication>
#include <QFontInfo>
#include <QMenu>
#include <QStyleHints>
#include <QToolTip>

namespace queenscope {
namespace {

/// Qt tells from 6.5 on. Before that, an empty palette brings the system's own back.
bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    QApplication::setPalette(QPalette());
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

} // namespace

Appearance::Appearance(Styling& styling, const Settings& settings) : m_styling(styling)
{
    setTheme(settings.theme);
    setTextSize(settings.textSize);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Appearance::followSystem);
#endif
    m_styling.setAnimates(settings.animate);
    m_styling.follow(this, [this, last = std::make_shared<qreal>()] {
        // Each of these calls visits every widget.
        const qreal size = type::body.size * std::max(m_styling.zoom(), systemTextScale());
        if (std::exchange(*last, size) == size)
            return;
        for (const char* kind : {"QMenuBar", "QMenu", "QDialog", "QTipLabel"})
            QApplication::setFont(fontOf(type::body.sized(size)), kind);
    });
}

qreal Appearance::systemTextScale()
{
    return std::max(1.0, QFontInfo(QApplication::font()).pixelSize() / type::body.size);
}

void Appearance::followSystem()
{
    if (m_theme == ThemeChoice::System)
        setTheme(m_theme);
}

void Appearance::setTextSize(int tenths)
{
    m_textSize = std::clamp(tenths, Settings::smallestText, Settings::largestText);
    m_styling.setTextScales(m_textSize / 10.0, systemTextScale());
}

void Appearance::addActions(QMenu* menu)
{
    menu->addSeparator();
    QMenu* sizes = menu->addMenu(tr("Te&xt Size"));
    addCommand(sizes,
               {"larger-text", tr("Lar&ger Text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
               [this] { setTextSize(m_textSize + 1); });
    addCommand(sizes, {"smaller-text", tr("S&maller Text"), {Qt::CTRL | Qt::Key_Minus}},
               [this] { setTextSize(m_textSize - 1); });
    addCommand(sizes, {"usual-text", tr("&Usual Text Size"), {Qt::CTRL | Qt::Key_0}},
               [this] { setTextSize(Settings().textSize); });
    const std::array names{tr("Follow the S&ystem’s Theme"), tr("&Light Theme"), tr("&Dark Theme")};
    const auto specOf = [&](ThemeChoice choice, qsizetype i) {
        return ActionSpec{nameOf(choice), names.at(i)};
    };
    addChoices(menu->addMenu(tr("T&heme")), allThemeChoices, specOf,
               [this](ThemeChoice choice) { setTheme(choice); })[m_theme]
        ->setChecked(true);
    addSwitch(menu, {"animate", tr("An&imate")}, [this](bool on) {
        m_styling.setAnimates(on);
    })->setChecked(m_styling.animates());
}

void Appearance::setTheme(ThemeChoice choice)
{
    m_theme = choice;
    const bool dark = choice == ThemeChoice::System ? systemIsDark() : choice == ThemeChoice::Dark;
    m_styling.setTheme(dark ? Theme::dark() : Theme::light());
    QApplication::setPalette(m_styling.theme().palette());
    QToolTip::setPalette(m_styling.theme().palette());
}

} // namespace queenscope
