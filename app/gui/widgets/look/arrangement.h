#pragma once

#include "app/gui/widgets/cards/canvas.h"

#include <QBoxLayout>

#include <array>

// Puts cards and controls in their places, with margins and colours that follow the zoom and the theme.
namespace queenscope {

/// Buttons that exclude each other, joined as one control.
QWidget* makeSegments(const Styling& styling, const QList<QWidget*>& buttons);
/// Gives a view thin scroll bars in the theme's colours. The upright one leaves out `top` and `edge`.
void styleScrollBars(QWidget* view, const Styling& styling, int top = 0, int edge = 0);
/// A grey word in front of a control.
QWidget* makeCaption(const Styling& styling, const QString& text);
/// Fills a widget's background with a colour of the theme.
void setBackdrop(QWidget* widget, const Styling& styling, QColor Theme::*color);

/// Gives a widget's layout these margins and this spacing, at every zoom.
void setSpacing(QLayout* layout, const Styling& styling, QMargins margins, int spacing);

/// Lays widgets out in a row, at every zoom. Without a parent, the row is for another layout.
QHBoxLayout* layOutRow(QWidget* parent, const Styling& styling, const QList<QWidget*>& widgets,
                       int spacing = 0, QMargins margins = {});
/// The same, in a widget of its own.
QWidget* makeRow(const Styling& styling, const QList<QWidget*>& widgets, int spacing, QMargins margins = {});
/// One card at the left, and two above each other beside it, whose heights are as `upper` to `lower`.
void layOutBeside(QWidget* parent, const Styling& styling, const std::array<QWidget*, 3>& cards, int upper,
                  int lower);
/// A page that steps through a search: its cards, the sentence under them, and its footer.
void layOutSteppingPage(QWidget* page, const Styling& styling, const std::array<QWidget*, 3>& parts);
/// The strip along the bottom of a page, with these rows.
QWidget* makeFooterFor(const Styling& styling, const QList<QWidget*>& rows);
/// The margins of a page.
inline constexpr QMargins pageMargins{12, space::gap, 12, 12};
/// Puts controls in a row at a card's top right, or along its bottom.
void addToHead(QWidget& card, const Styling& styling, const QList<QWidget*>& controls);
void addToFoot(Canvas& card, const Styling& styling, const QList<QWidget*>& controls);

} // namespace queenscope
