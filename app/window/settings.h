#pragma once

#include "app/base/code/program.h"
#include "app/pages/compare/compare_view.h"
#include "app/pages/solutions/solutions_view.h"
#include "app/pages/watch/watch_view.h"

#include <QByteArray>

class QSettings;

namespace queenscope {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

inline constexpr auto allThemeChoices = allUpTo<ThemeChoice::Dark>();

constexpr std::string_view name(ThemeChoice theme)
{
    return pick(theme, "system", "light", "dark");
}

/// What is remembered from one run to the next. A first run has four queens, in Python, with nothing else in
/// view.
struct Settings {
    static constexpr int smallestText = 7;
    static constexpr int largestText = 20;

    int size = 4;
    Strategy strategy = Strategy::Backtracking;
    Order order = Order::Ascending;
    ThemeChoice theme = ThemeChoice::System;
    bool animate = true;
    QByteArray windowGeometry;
    WatchView watch = WatchView::laidOutAs(WatchLayout::Code);
    SolutionsView solutions;
    CompareView compare;
    QStringList recentLessons = {};
    /// Of the text in all panels, in tenths of the usual size.
    int textSize = 10;
    CodeLanguage language = CodeLanguage::Python;
    /// The first lesson is offered until any lesson has been opened.
    bool offersLesson = true;
    /// The code of the window's language. Empty follows the system.
    QString windowLanguage = {};
    Axis by = Axis::Row;

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// Whatever is missing or damaged gets its default.
Settings loadSettings(const QSettings& store);
void saveSettings(const Settings& settings, QSettings& store);

} // namespace queenscope
