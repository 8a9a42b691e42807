#include "app/widgets/controls/button.h"

#include <QPaintEvent>
#include <QSizePolicy>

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

Button::Button(const Styling& styling, QMenu* menu, const ActionSpec& spec, Style style)
    : Button(styling, style, Icon::None)
{
    setMenu(menu);
    setPopupMode(InstantPopup);
    setObjectName(spec.name);
    setAccessibleName(spec.text);
    setToolTip(spec.text);
    setText(spec.label);
    const auto showChoice = [this, menu] {
        QStringList checked;
        for (const QAction* action : menu->actions()) {
            if (action->isChecked() &&
                (action->actionGroup() != nullptr || menu->actions().first()->actionGroup() == nullptr))
                checked << action->iconText();
        }
        const auto all = std::ranges::count_if(menu->actions(), &QAction::isCheckable);
        setText(checked.size() == 1 ? checked.first() : tr("%1 of %2").arg(checked.size()).arg(all));
    };
    for (const QAction* action : spec.label.isEmpty() ? menu->actions() : QList<QAction*>())
        follow(action, &QAction::toggled, this, showChoice);
}

void Button::setGlyph(Icon icon)
{
    if (std::exchange(m_icon, icon) != icon)
        update();
}

void Button::showPlaying(bool playing)
{
    setGlyph(playing ? Icon::Pause : Icon::Play);
    defaultAction()->setIconText(playing ? tr("Pause") : tr("Play"));
}

bool Button::isSegment() const
{
    return m_style != Style::Tab && defaultAction() != nullptr && defaultAction()->actionGroup() != nullptr;
}

qreal Button::iconRoom() const
{
    return isToggle() ? 18 : m_icon != Icon::None && !label().isEmpty() ? 22 : 0;
}

QString Button::label() const
{
    const bool iconOnly = m_style == Style::Bare || (m_style == Style::Small && m_icon != Icon::None);
    return iconOnly ? QString() : text();
}

Type Button::labelType() const
{
    if (m_style == Style::Move || m_style == Style::MainMove)
        return type::strong.sized(14);
    return m_style == Style::Tab     ? type::strong.sized(14)
           : m_style == Style::Small ? type::body.sized(12)
                                     : type::body;
}

QSize Button::sizeHint() const
{
    if (m_styling.isPresenting())
        return {0, 0};
    const qreal text = Painter::width(label(), labelType()) + iconRoom() + (menu() != nullptr ? 16 : 0);
    QSizeF size;
    switch (m_style) {
    case Style::Move: size = {text + 26, 36}; break;
    case Style::MainMove: size = {std::max(text + 26, 100.0), 36}; break; // as wide for Pause as for Play
    case Style::Urgent:
    case Style::Labelled: size = {text + 22, space::controlHeight - (isSegment() ? 4.0 : 0.0)}; break;
    case Style::Small: size = {std::max(text + 14, 26.0), isSegment() ? 19.0 : 22.0}; break;
    case Style::Bare: size = {26, space::controlHeight - 4}; break;
    case Style::Tab: size = {text + 20, 43}; break;
    }
    return {qCeil(size.width() * m_styling.zoom()), m_styling.px(size.height())};
}

QColor Button::paintFrame(const Painter& draw, const QRectF& box) const
{
    const Theme& theme = draw.theme();
    const qreal pressure = !isEnabled() ? 0 : isDown() ? 0.16 : underMouse() ? 0.07 : 0;
    const qreal radius = m_style == Style::Small ? 5 : 6;
    const bool primary = m_style == Style::MainMove;
    QColor ink = isChecked() && !isToggle() ? theme.accent : theme.ink;
    if (m_style == Style::Tab) {
        if (isChecked())
            draw.fill({box.left() + 4, box.bottom() - 3, box.width() - 8, 3}, theme.accent);
        else if (pressure == 0)
            ink = theme.muted;
    } else if (primary && isEnabled()) {
        draw.rounded(box, radius, mix(theme.accent, theme.ink, pressure * 2));
        ink = theme.onAccent;
    } else if (m_style == Style::Urgent) {
        draw.rounded(inset(box, 0.75), radius, mix(theme.markerWash, theme.ink, pressure),
                     QPen(theme.marker, 1.5));
    } else if (m_style == Style::Bare || isToggle() || (isSegment() && !isChecked())) {
        draw.rounded(box, radius, faded(theme.ink, pressure));
    } else {
        draw.rounded(inset(box, 0.5), radius, mix(theme.card, theme.ink, pressure),
                     QPen(mix(theme.border, theme.faint, 0.35), 1));
    }
    if (hasFocus())
        draw.rounded(inset(box, primary ? 3 : 1.2), radius, Qt::transparent,
                     QPen(primary ? ink : theme.accent, 2));
    return isEnabled() ? ink : theme.faint;
}

void Button::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.scale(m_styling.zoom(), m_styling.zoom());
    const Painter draw(painter, m_styling.theme());
    // At a scale such as 150%, the last pixel may not be this widget's own.
    const qreal slack = std::fmod(devicePixelRatio(), 1) == 0 ? 0 : 0.5;
    const QRectF box(QPointF(), (QSizeF(size()) - QSizeF(slack, slack)) / m_styling.zoom());
    const QColor ink = paintFrame(draw, box);
    if (label().isEmpty())
        return paintIcon(draw, m_icon, box.center(), ink);
    const qreal text = Painter::width(label(), labelType());
    const qreal arrow = menu() != nullptr ? 16 : 0;
    const qreal left = box.center().x() - (text + iconRoom() + arrow) / 2;
    const bool iconAfter = m_icon == Icon::Step || m_icon == Icon::NextSolution;
    const QPointF icon(iconAfter ? left + text + (m_icon == Icon::Step ? 14 : 17)
                                 : left + (isToggle() ? 6 : 8),
                       box.center().y());
    if (isToggle())
        paintTickBox(draw, icon, isChecked(), isEnabled());
    else if (m_icon != Icon::None)
        paintIcon(draw, m_icon, icon, ink);
    draw.label({left + (iconAfter ? 0 : iconRoom()) + text / 2, box.center().y()}, label(), labelType(), ink);
    if (menu() != nullptr)
        paintIcon(draw, Icon::Menu, {left + text + iconRoom() + 11, box.center().y()}, ink);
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
