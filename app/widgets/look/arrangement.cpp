#include "app/widgets/look/arrangement.h"

#include <QScrollBar>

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

    void setText(const QString& text)
    {
        m_text = text;
        updateGeometry();
        update();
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

QWidget* makeCaption(const Styling& styling, const QString& text)
{
    return new Caption(styling, text);
}

void setCaption(QWidget* caption, const QString& text)
{
    dynamic_cast<Caption&>(*caption).setText(text);
}

QWidget* makeSegments(const Styling& styling, const QList<QAction*>& actions, Button::Style style)
{
    QList<QWidget*> buttons;
    for (QAction* action : actions)
        buttons << new Button(styling, action, style);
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

void addToHead(QWidget& card, const Styling& styling, const QList<QWidget*>& controls)
{
    layOutRow(&card, styling, controls, 6, {0, 6, 8, 0})->setAlignment(Qt::AlignTop | Qt::AlignRight);
}

void addToFoot(Canvas& card, const Styling& styling, const QList<QWidget*>& controls)
{
    QHBoxLayout* row = layOutRow(&card, styling, controls, 5, {space::padding, 0, 4, space::padding});
    row->setAlignment(Qt::AlignBottom | Qt::AlignLeft);
}

} // namespace queenscope
