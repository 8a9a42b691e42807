#pragma once

#include "app/paint/icons.h"
#include "app/widgets/controls/actions.h"
#include "app/widgets/look/styling.h"

#include <QToolButton>

namespace queenscope {

/// A button for an action, or for a menu. A click never gives it the keyboard, which stays with the page.
class Button : public QToolButton {
    Q_OBJECT

public:
    enum class Style : std::uint8_t {
        /// Large, with the short text and any icon.
        Move,
        MainMove,
        /// The icon, if any, and the action's short text.
        Labelled,
        /// The same in the marker's colour, for what would be lost without it.
        Urgent,
        Small,
        /// The icon alone, with no frame.
        Bare,
        Tab,
    };

    Button(const Styling& styling, QAction* action, Style style = Style::Labelled, Icon icon = Icon::None);
    /// The spec's text is its tooltip. Without a label, it shows which of the menu's items is checked.
    Button(const Styling& styling, QMenu* menu, const ActionSpec& spec, Style style = Style::Labelled);

    void setGlyph(Icon icon);
    /// For the button that plays and pauses.
    void showPlaying(bool playing);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Button(const Styling& styling, Style style, Icon icon);
    /// One of several that exclude each other, or else a switch by itself.
    [[nodiscard]] bool isSegment() const;
    [[nodiscard]] bool isToggle() const { return isCheckable() && m_style != Style::Tab && !isSegment(); }
    /// The room that the tick box or icon takes before the text, or after it.
    [[nodiscard]] qreal iconRoom() const;
    [[nodiscard]] QString label() const;
    [[nodiscard]] Type labelType() const;
    /// Returns the colour for what goes on top.
    [[nodiscard]] QColor paintFrame(const Painter& draw, const QRectF& box) const;

    const Styling& m_styling;
    Style m_style;
    Icon m_icon;
};

} // namespace queenscope
