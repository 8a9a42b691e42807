#include "app/gui/widgets/button.h"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>
#include <QPaintEvent>
#include <QSizePolicy>

#include <cmath>
#include <utility>

namespace queenscope {

Button::Button(const Styling& styling, Style style, Icon icon)
    : m_styling(styling), m_style(style), m_icon(icon)
{
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&styling, &Styling::changed, this, [this] {
        updateGeometry();
        update();
    });
}

Button::Button(const Styling& styling, QAction* action, Style style, Icon icon) : Button(styling, style, icon)
{
    setDefaultAction(action);
    setObjectName(action->objectName());
    if (!action->isVisible())
        hide();
    connect(action, &QAction::visibleChanged, this, [this, action] { setVisible(action->isVisible()); });
    setAccessibleName(action->text().remove('&'));
}

Button::Button(const Styling& styling, QMenu* menu, const QString& name)
    : Button(styling, Style::Labelled, Icon::None)
{
    setMenu(menu);
    setPopupMode(InstantPopup);
    setAccessibleName(name);
    setToolTip(name);
}

void Button::setGlyph(Icon icon)
{
    if (std::exchange(m_icon, icon) != icon)
        update();
}

QString Button::label() const
{
    const bool iconOnly = m_style == Style::Transport || m_style == Style::Primary ||
                          m_style == Style::Bare || (m_style == Style::Small && m_icon != Icon::None);
    return iconOnly ? QString() : text();
}

Type Button::labelType() const
{
    return m_style == Style::Tab     ? type::strong.sized(15)
           : m_style == Style::Small ? type::caption
                                     : type::body;
}

QSize Button::sizeHint() const
{
    if (m_styling.isPresenting())
        return {0, 0};
    const qreal text = Painter::width(label(), labelType());
    QSizeF size;
    switch (m_style) {
    case Style::Transport: size = {36, 34}; break;
    case Style::Primary: size = {46, 34}; break;
    case Style::Labelled:
        size = {text + 22 + (m_icon != Icon::None ? 22 : 0) + (menu() != nullptr ? 18 : 0),
                space::controlHeight};
        break;
    case Style::Small: size = {std::max(text + 16, 26.0), 21}; break;
    case Style::Bare: size = {26, space::controlHeight - 4}; break;
    case Style::Tab: size = {text + 24, 43}; break;
    }
    return {qCeil(size.width() * m_styling.zoom()), m_styling.px(size.height())};
}

QColor Button::paintFrame(const Painter& draw, const QRectF& box) const
{
    const Theme& theme = draw.theme();
    const qreal pressure = !isEnabled() ? 0 : isDown() ? 0.16 : underMouse() ? 0.07 : 0;
    const qreal radius = m_style == Style::Small ? 5 : 6;
    QColor ink = isChecked() ? theme.accent : theme.ink;
    if (m_style == Style::Tab) {
        if (isChecked())
            draw.fill({box.left() + 4, box.bottom() - 3, box.width() - 8, 3}, theme.accent);
        else if (pressure == 0)
            ink = theme.muted;
    } else if (m_style == Style::Primary && isEnabled()) {
        draw.rounded(box, radius, mix(theme.accent, theme.ink, pressure * 2));
        ink = theme.onAccent;
    } else if (m_style == Style::Bare) {
        draw.rounded(box, radius, faded(theme.ink, pressure));
    } else {
        draw.rounded(inset(box, 0.5), radius,
                     mix(isChecked() ? theme.accentWash : theme.card, theme.ink, pressure),
                     QPen(isChecked() ? theme.accent : theme.border, 1));
    }
    if (hasFocus())
        draw.rounded(inset(box, m_style == Style::Primary ? 3 : 1.2), radius, Qt::transparent,
                     QPen(m_style == Style::Primary ? ink : theme.accent, 2));
    return isEnabled() ? ink : theme.faint;
}

void Button::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.scale(m_styling.zoom(), m_styling.zoom());
    const Painter draw(painter, m_styling.theme());
    // At a scale such as 150%, the last pixel may not be this widget's own.
    const qreal slack = std::fmod(devicePixelRatio(), 1) == 0 ? 0 : 0.5;
    QRectF box(QPointF(), (QSizeF(size()) - QSizeF(slack, slack)) / m_styling.zoom());
    const QColor ink = paintFrame(draw, box);
    if (label().isEmpty()) {
        paintIcon(draw, m_icon, box.center(), ink);
    } else if (m_style != Style::Labelled) {
        draw.label(box.center(), label(), labelType(), ink);
    } else {
        if (m_icon != Icon::None) {
            paintIcon(draw, m_icon, {box.left() + 18, box.center().y()}, ink);
            box.adjust(22, 0, 0, 0);
        }
        if (menu() != nullptr)
            paintIcon(draw, Icon::Menu, {box.right() - 15, box.center().y()}, ink);
        draw.text(box.adjusted(11, 0, 0, 0), Qt::AlignLeft, label(), labelType(), ink);
    }
}

// Space belongs to the page, so Enter presses a button that was reached with Tab.
void Button::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QToolButton::keyPressEvent(event);
    else if (menu() != nullptr)
        showMenu();
    else
        click();
}

} // namespace queenscope
