#include "app/widgets/cards/canvas.h"

#include "app/page/page.h"
#include "app/widgets/accessibility/accessible_canvas.h"

#include <QFocusEvent>
#include <QSinglePointEvent>
#include <QSizePolicy>

namespace queenscope {

Canvas::Canvas(const Styling& styling, Scene scene, QWidget* parent)
    : QWidget(parent), m_styling(styling), m_scene(std::move(scene))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&styling, &Styling::changed, this, qOverload<>(&QWidget::update));
}

void Canvas::setNames(const char* name, const QString& title)
{
    setObjectName(name);
    setAccessibleName(title);
}

void Canvas::showCard(const Page& page, const Card& card)
{
    m_page = &page;
    m_card = &card;
    m_scene = card.scene;
    setObjectName(card.name);
    follow(&page, &Page::changed, this, [this] {
        if (const QString title = m_card->title(); title != accessibleName())
            setAccessibleName(title);
        if (m_card->description)
            setDescription(m_card->description());
        update();
    });
}

Numbering Canvas::numbering() const
{
    return m_page != nullptr ? m_page->numbering() : Numbering();
}

void Canvas::setDescription(const QString& text)
{
    if (text == accessibleDescription())
        return;
    if (m_announcesChanges && QAccessible::isActive()) {
        QStringList lines = text.split('\n', Qt::SkipEmptyParts);
        const QStringList before = accessibleDescription().split('\n');
        while (!lines.isEmpty() && before.contains(lines.first()))
            lines.removeFirst();
        announce(*this, lines.join('\n'));
    }
    setAccessibleDescription(text);
}

void Canvas::setReading(std::function<SceneReading()> reading)
{
    m_reading = std::move(reading);
    if (focusPolicy() == Qt::NoFocus)
        setFocusPolicy(Qt::TabFocus);
}

void Canvas::readAsList()
{
    setReading(
        [this] { return SceneReading::list(accessibleDescription().split('\n', Qt::SkipEmptyParts)); });
}

void Canvas::readPart(int part)
{
    if (std::exchange(m_partBeingRead, part) != part)
        tellOfFocus(*this, part);
    emit partRead(part);
}

void Canvas::focusOutEvent(QFocusEvent* event)
{
    if (m_partBeingRead)
        emit partRead(std::nullopt);
    QWidget::focusOutEvent(event);
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    const auto key = static_cast<Qt::Key>(event->key());
    if (!event->modifiers().testFlag(Qt::ShiftModifier) || !arrowKeys.contains(key) || reading().parts() == 0)
        return QWidget::keyPressEvent(event);
    const SceneReading now = reading();
    const bool across = key == Qt::Key_Left || key == Qt::Key_Right;
    const int by = (across ? 1 : now.columns) * (key == Qt::Key_Left || key == Qt::Key_Up ? -1 : 1);
    const int from =
        std::min(m_partBeingRead.value_or(static_cast<int>(now.chosen.value_or(0))), now.parts() - 1);
    const int to = from + by;
    const bool leaves =
        to < 0 || to >= now.parts() || (across && now.columns > 1 && to / now.columns != from / now.columns);
    readPart(leaves || !m_partBeingRead ? from : to);
}

void Canvas::showEvent(QShowEvent* event)
{
    if (m_announcesChanges && !event->spontaneous())
        announce(*this, accessibleDescription());
}

QPointF Canvas::pointOf(const QSinglePointEvent* event) const
{
    return event->position() / scale();
}

qreal Canvas::scale() const
{
    const qreal zoom = m_styling.zoom();
    const QSizeF natural = m_card != nullptr ? m_card->room() : QSizeF();
    if (natural.isEmpty())
        return zoom;
    const qreal fit = std::min(width() / natural.width(), height() / natural.height());
    const qreal wanted = zoom * magnificationIn(QSizeF(size()) / zoom, natural) * m_styling.textScale();
    // A scene can still be laid out in two thirds of its natural room.
    return std::min(wanted, std::max(zoom, 1.5 * fit));
}

void Canvas::focusInEvent(QFocusEvent* event)
{
    // After a dialog or a menu, the focus only comes back.
    if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason &&
        event->reason() != Qt::MenuBarFocusReason)
        m_tabbedTo = event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    m_partBeingRead.reset();
    if ((m_tabbedTo || event->reason() == Qt::ActiveWindowFocusReason) && QAccessible::isActive() &&
        reading().role == QAccessible::Table)
        announce(*this, accessibleDescription());
    QWidget::focusInEvent(event);
}

void Canvas::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    // At a scale such as 150%, the last pixel of a widget can lie half outside its scene.
    if (testAttribute(Qt::WA_OpaquePaintEvent) && devicePixelRatio() != std::floor(devicePixelRatio()))
        painter.fillRect(rect().adjusted(-1, -1, 1, 1), m_styling.theme().window);
    // Qt takes its fast path for thin lines only under a clip of the painter's own.
    painter.setClipRect(event->rect());
    painter.scale(scale(), scale());
    Painter draw = Painter(painter, m_styling.theme(), scale() / m_styling.zoom(), m_styling.smallestType())
                       .counting(numbering());
    QRect buttons;
    for (const auto* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        buttons |= child->isVisible() && !child->size().isEmpty() &&
                           child->y() < m_styling.px(space::titleHeight * 0.8)
                       ? child->geometry()
                       : QRect();
    if (!buttons.isEmpty())
        draw.keepTitlesLeftOf(buttons.left() / scale());
    paintScene(draw);
    tellOfChanges(*this);
    if (m_tabbedTo && hasFocus())
        draw.rounded(inset(box(), 1.5), space::radius, Qt::transparent, QPen(m_styling.theme().accent, 2));
}

} // namespace queenscope
