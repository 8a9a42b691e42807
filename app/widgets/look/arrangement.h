#pragma once

#include "app/widgets/cards/canvas.h"
#include "app/widgets/controls/button.h"

#include <QBoxLayout>

// Puts cards and controls in their places, with margins and colours that follow the zoom and the theme.
namespace queenscope {

/// Buttons that exclude each other, joined as one control.
QWidget* makeSegments(const Styling& styling, const QList<QAction*>& actions,
                      Button::Style style = Button::Style::Labelled);
/// Gives a view thin scroll bars in the theme's colours. The upright one leaves out `top` and `edge`.
void styleScrollBars(QWidget* view, const Styling& styling, int top = 0, int edge = 0);
/// A grey word in front of a control.
QWidget* makeCaption(const Styling& styling, const QString& text);
void setCaption(QWidget* caption, const QString& text);
/// Fills a widget's background with a colour of the theme.
void setBackdrop(QWidget* widget, const Styling& styling, QColor Theme::*color);

/// Gives a widget's layout these margins and this spacing, at every zoom.
void setSpacing(QLayout* layout, const Styling& styling, QMargins margins, int spacing);

/// Lays widgets out in a row, at every zoom. Without a parent, the row is for another layout.
QHBoxLayout* layOutRow(QWidget* parent, const Styling& styling, const QList<QWidget*>& widgets,
                       int spacing = 0, QMargins margins = {});
/// The same, in a widget of its own.
QWidget* makeRow(const Styling& styling, const QList<QWidget*>& widgets, int spacing, QMargins margins = {});
/// The margins of a page.
inline constexpr QMargins pageMargins{12, space::gap, 12, 12};
/// Puts controls in a row at a card's top right, or along its bottom.
void addToHead(QWidget& card, const Styling& styling, const QList<QWidget*>& controls);
void addToFoot(Canvas& card, const Styling& styling, const QList<QWidget*>& controls);

} // namespace queenscope
