#include "app/paint/painter.h"
#include "app/widgets/accessibility/accessible_canvas.h"
#include "app/widgets/look/styling.h"

#include <QApplication>
#include <QDialog>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QPushButton>
#include <QStyleOption>

namespace queenscope {

namespace {

class Fusion : public QProxyStyle {
public:
    Fusion() : QProxyStyle("Fusion") {}

    /// Fusion decodes a stock icon each time it is asked for one, which is half the time of opening a file
    /// dialog.
    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        if (!m_icons.contains(which))
            m_icons.insert(which, QProxyStyle::standardIcon(which, option, widget));
        return m_icons.value(which);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override
    {
        // No other button of the program has a stock icon.
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, more);
    }

    /// Buttons and fields are flat and round, as the program's own are. The default button has the accent.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const bool isPush = qobject_cast<const QPushButton*>(widget) != nullptr;
        if (element == PE_FrameFocusRect && isPush)
            return;
        const auto* field = qstyleoption_cast<const QStyleOptionFrame*>(option);
        const bool isFramed = (element == PE_PanelButtonCommand && isPush) ||
                              (element == PE_PanelLineEdit && field != nullptr && field->lineWidth > 0);
        if (!isFramed)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        const QPalette& palette = option->palette;
        const bool hasFocus = option->state.testFlag(State_HasFocus);
        const QColor fill = isMain(option) ? palette.highlight().color() : palette.base().color();
        const qreal pressure = !isPush                                   ? 0
                               : option->state.testFlag(State_Sunken)    ? 0.16
                               : option->state.testFlag(State_MouseOver) ? 0.07
                                                                         : 0;
        const PainterScope scope(*painter);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(mix(fill, palette.text().color(), pressure));
        painter->setPen(hasFocus ? QPen(isMain(option) ? palette.text() : palette.highlight(), 2)
                                 : QPen(mix(fill, palette.text().color(), 0.28), 1));
        painter->drawRoundedRect(inset(option->rect, hasFocus ? 1 : 0.5), 6, 6);
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        if (element != CE_PushButtonLabel || !isMain(option))
            return QProxyStyle::drawControl(element, option, painter, widget);
        QStyleOptionButton button = *qstyleoption_cast<const QStyleOptionButton*>(option);
        button.palette.setColor(QPalette::ButtonText, button.palette.highlightedText().color());
        QProxyStyle::drawControl(element, &button, painter, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override
    {
        const bool isRoomy = (type == CT_PushButton || type == CT_LineEdit) && widget != nullptr &&
                             qobject_cast<const QDialog*>(widget->window()) != nullptr;
        return QProxyStyle::sizeFromContents(type, option, size, widget) +
               (isRoomy ? QSize(14, 8) : QSize(0, 0));
    }

private:
    static bool isMain(const QStyleOption* option)
    {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
               button->state.testFlag(State_Enabled);
    }

    mutable QHash<StandardPixmap, QIcon> m_icons;
};

} // namespace

void installStyle()
{
    QApplication::setStyle(new Fusion);
    installAccessibleCanvas();
    // Qt 6.4 never frees the name of a pixmap that has left this cache, and each change of theme makes new
    // names. Only menus and dialogs use it.
    QPixmapCache::setCacheLimit(0);
}

} // namespace queenscope
