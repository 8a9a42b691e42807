#include "app/gui/widgets/canvas.h"

#include "app/gui/widgets/accessible_canvas.h"
#include "app/gui/widgets/announcer.h"

#include <QFocusEvent>
#include <QScrollBar>
#include <QSinglePointEvent>
#include <QSizePolicy>

#include <algorithm>
#include <cmath>

namespace queenscope {

namespace {

/// Gives way where a bar is too full.
class Caption : public Canvas {
public:
    Caption(const Styling& styling, QString text) : Canvas(styling), m_text(std::move(text))
    {
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        connect(&styling, &Styling::changed, this, &QWidget::updateGeometry);
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        return styling().isPresenting() ? QSize(0, 0)
                                        : QSize(styling().px(Painter::width(m_text, type::body) + 8),
                                                styling().px(space::controlHeight));
    }

protected:
    void paintScene(const Painter& draw) override
    {
        if (box().width() >= Painter::width(m_text, type::body))
            draw.text(box(), Qt::AlignRight, m_text, type::body, draw.theme().muted);
    }

private:
    QString m_text;
};

} // namespace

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
    if (!m_naturalSize)
        return zoom;
    const QSizeF natural = m_naturalSize();
    const qreal fit = std::min(width() / natural.width(), height() / natural.height());
    const qreal wanted = std::clamp(std::floor(fit * 8) / 8, zoom, 1.4 * zoom) * m_styling.textScale();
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
    Painter draw(painter, m_styling.theme(), scale() / m_styling.zoom(), m_styling.smallestType());
    QRect buttons;
    for (const auto* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        buttons |= child->isVisible() && child->y() < m_styling.px(space::titleHeight / 2.0)
                       ? child->geometry()
                       : QRect();
    if (!buttons.isEmpty())
        draw.keepTitlesLeftOf(buttons.left() / scale());
    paintScene(draw);
    tellOfChanges(*this);
    if (m_tabbedTo && hasFocus())
        draw.rounded(inset(box(), 1.5), space::radius, Qt::transparent, QPen(m_styling.theme().accent, 2));
}

QWidget* makeCaption(const Styling& styling, const QString& text)
{
    return new Caption(styling, text);
}

QWidget* makeSegments(const Styling& styling, const QList<QWidget*>& buttons)
{
    auto* track = new Canvas(styling, [&styling](const Painter& draw, const QRectF& box) {
        if (!styling.isPresenting())
            draw.rounded(box, 7, mix(draw.theme().chip, draw.theme().border, 0.4));
    });
    track->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    layOutRow(track, styling, buttons, 0, {2, 2, 2, 2});
    return track;
}

void styleScrollBars(QWidget* view, const Styling& styling, int top, int edge)
{
    const QString sheet =
        QString(
            "QScrollBar { background: transparent; scrollbar-leftclick-absolute-position: 1 }"
            "QScrollBar:horizontal { height: %1px }"
            "QScrollBar:vertical { width: %2px; margin: %3px %4px %4px 0 }"
            "QScrollBar::handle { background: %5; border-radius: %6px; min-height: 24px; min-width: %1px }"
            "QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0 }"
            "QScrollBar::add-page, QScrollBar::sub-page { background: none }")
            .arg(styling.px(8))
            .arg(styling.px(8) + styling.px(edge))
            .arg(styling.px(top))
            .arg(styling.px(edge))
            .arg(styling.theme().faint.name())
            .arg(styling.px(3));
    for (QScrollBar* bar : view->findChildren<QScrollBar*>()) {
        if (bar->styleSheet() != sheet)
            bar->setStyleSheet(sheet);
    }
}

void setBackdrop(QWidget* widget, const Styling& styling, QColor Theme::*color)
{
    widget->setAutoFillBackground(true);
    styling.follow(widget, [widget, &styling, color] {
        QPalette palette = styling.theme().palette();
        palette.setColor(QPalette::Window, styling.theme().*color);
        widget->setPalette(palette);
    });
}

void setSpacing(QLayout* layout, const Styling& styling, QMargins margins, int spacing)
{
    styling.follow(layout, [layout, &styling, margins, spacing] {
        layout->setContentsMargins(margins * styling.zoom());
        layout->setSpacing(styling.px(spacing));
    });
}

QHBoxLayout* layOutRow(QWidget* parent, const Styling& styling, const QList<QWidget*>& widgets, int spacing,
                       QMargins margins)
{
    auto* row = new QHBoxLayout(parent);
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    setSpacing(row, styling, margins, spacing);
    return row;
}

QWidget* makeRow(const Styling& styling, const QList<QWidget*>& widgets, int spacing, QMargins margins)
{
    return layOutRow(new QWidget, styling, widgets, spacing, margins)->parentWidget();
}

void layOutBeside(QWidget* parent, const Styling& styling, const std::array<QWidget*, 3>& cards, int upper,
                  int lower)
{
    auto* grid = new QGridLayout(parent);
    grid->addWidget(cards[0], 0, 0, 2, 1);
    for (const int i : {0, 1}) {
        grid->addWidget(cards.at(i + 1), i, 1);
        grid->setColumnStretch(i, 1);
        grid->setRowStretch(i, i == 0 ? upper : lower);
    }
    setSpacing(grid, styling, {}, space::gap);
}

QWidget* makeFooterFor(const Styling& styling, const QList<QWidget*>& rows)
{
    auto* footer = new Canvas(styling, [](const Painter& draw, const QRectF& box) {
        draw.fill(box, draw.theme().card);
        draw.fill({0, 0, box.width(), 1}, draw.theme().border);
    });
    footer->setOpaque();
    footer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(footer);
    for (QWidget* row : rows)
        layout->addWidget(row);
    setSpacing(layout, styling, {12, 4, 12, 5}, 2);
    return footer;
}

void addToHead(QWidget& card, const Styling& styling, const QList<QWidget*>& controls)
{
    layOutRow(&card, styling, controls, 6, {0, 6, 8, 0})->setAlignment(Qt::AlignTop | Qt::AlignRight);
}

void addToFoot(Canvas& card, const Styling& styling, const QList<QWidget*>& controls)
{
    QHBoxLayout* row = layOutRow(&card, styling, controls, 5, {space::padding, 0, 4, space::padding});
    row->setAlignment(Qt::AlignBottom | Qt::AlignLeft);
    row->setSizeConstraint(QLayout::SetNoConstraint);
}

} // namespace queenscope
