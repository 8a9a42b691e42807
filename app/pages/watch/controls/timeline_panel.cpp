#include "app/pages/watch/controls/timeline_panel.h"

namespace queenscope {

TimelinePanel::TimelinePanel(const Styling& styling, WatchPage& page, const WatchActions& actions,
                             QWidget* screen)
    : Canvas(styling), m_page(page), m_model(page.model), m_steps(page.timeline),
      m_glimpseCard(new Canvas(
          styling, [this](const Painter& draw, const QRectF& box) { paintGlimpse(draw, box); }, screen))
{
    showCard(page, page.cards.timeline);
    setMouseTracking(true);
    setReading([this] {
        return SceneReading::slider(m_model.snapshot().step, m_steps.extent().last,
                                    [this](Count step) { m_model.goTo(Goal::step(step)); });
    });
    follow(&m_steps, &TimelineModel::changed, this, [this] { setDescription(m_steps.caption()); });
    m_glimpseCard->setObjectName("glimpse");
    m_glimpseCard->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_glimpseCard->hide();
    addButtons(actions);
    styling.follow(this, [this, &styling] { setFixedHeight(styling.px(68)); });

    connect(&m_steps, &TimelineModel::changed, this, qOverload<>(&QWidget::update));
    connect(&m_steps, &TimelineModel::hoverChanged, this, &TimelinePanel::placeGlimpse);
}

void TimelinePanel::addButtons(const WatchActions& actions)
{
    QMenu* menu = actions.panelGroup()->addMenu(tr("Timeline"));
    const auto zoom = [this](double factor) {
        return [this, factor] { m_steps.zoom(factor, m_model.snapshot().step); };
    };
    QAction* in = addCommand(menu, {"zoom-in", tr("Zoom &In"), {Qt::Key_Z}}, zoom(0.25));
    QAction* out = addCommand(menu, {"zoom-out", tr("Zoom &Out"), {Qt::SHIFT | Qt::Key_Z}}, zoom(4));
    QAction* all = addCommand(menu, {"zoom-all", tr("Show &All"), {Qt::Key_A}, tr("Show all")},
                              [this] { m_steps.showAll(); });

    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(new Button(styling(), out, Button::Style::Small, Icon::Minus));
    row->addWidget(new Button(styling(), in, Button::Style::Small, Icon::Plus));
    row->addWidget(new Button(styling(), all, Button::Style::Small));
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(new Button(styling(), actions.count, Button::Style::Small), 0, Qt::AlignRight);
    column->addStretch();
    setSpacing(column, styling(), {0, 5, 0, 0}, 4);
}

void TimelinePanel::paintScene(const Painter& draw)
{
    m_page.paintTimeline(draw, chartBox());
    if (m_steps.hovered())
        draw.fill({axis().xOf(*m_steps.hovered()) - 0.5, 2, 1, box().height() - 14}, draw.theme().ink);
}

void TimelinePanel::paintGlimpse(const Painter& draw, const QRectF& box) const
{
    const Theme& theme = draw.theme();
    draw.rounded(inset(box, 1), space::radius, theme.card, QPen(theme.faint, 1.5));
    const QString caption = tr("step %1").arg(grouped(m_steps.hovered().value_or(0)));
    draw.label({box.center().x(), box.bottom() - 14}, caption,
               Painter::fitting(caption, type::strong.sized(12), box.width() - 12), theme.ink);
    Grid grid = Grid::within(box.adjusted(9, 9, -9, -27), m_model.snapshot().size());
    grid.isTransposed = m_model.numbering().byColumns;
    const auto& glimpse = m_steps.glimpse();
    if (!glimpse)
        return draw.label(grid.box.center(), tr("counting…"), type::body, theme.muted);
    const Event event = glimpse->event;
    paintThumbnail(draw, grid, glimpse->board(),
                   event.kind == EventKind::Solution ? theme.success : theme.ink, &glimpse->search.problem);
    if (event.kind == EventKind::Reject)
        draw.cross(grid.centreOf(event.square), std::max(grid.cell() * 0.22, 2.0), theme.danger);
}

void TimelinePanel::placeGlimpse()
{
    m_glimpseCard->setVisible(m_steps.hovered().has_value());
    update();
    if (!m_steps.hovered())
        return;
    const QWidget* page = m_glimpseCard->parentWidget();
    const QPoint tip = mapTo(page, toWidget({axis().xOf(*m_steps.hovered()), -48}));
    const QSize size(styling().px(170), styling().px(188));
    m_glimpseCard->setGeometry(
        {QPoint(std::clamp(tip.x() - size.width() / 2, 4, std::max(4, page->width() - size.width() - 4)),
                tip.y() - size.height()),
         size});
    m_glimpseCard->raise();
    m_glimpseCard->update();
}

Count TimelinePanel::stepNear(QPointF point) const
{
    const auto& marks = timeline().solutions;
    const auto distance = [&](Count step) { return std::abs(axis().xOf(step) - point.x()); };
    const auto nearest = std::ranges::min_element(marks, {}, distance);
    const bool onMarks =
        std::abs(point.y() - (chartBox().bottom() - 17)) < 8 && !m_model.view().hidesSpoilers();
    return onMarks && nearest != marks.end() && distance(*nearest) < 5 ? *nearest : axis().stepAt(point.x());
}

void TimelinePanel::resizeEvent(QResizeEvent* /*event*/)
{
    m_steps.setResolution(timelineResolution(chartBox()));
}

void TimelinePanel::mousePressEvent(QMouseEvent* event)
{
    m_grabbedX = pointOf(event).x();
    if (m_grabbedX > chartBox().right() + 6)
        return event->ignore();
    m_steps.setHeld(true);
    mouseMoveEvent(event);
}

void TimelinePanel::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = pointOf(event);
    const bool onChart = m_grabbedX <= chartBox().right() + 6;
    m_steps.hover(event->buttons() == Qt::NoButton && point.x() <= chartBox().right()
                      ? std::optional(stepNear(point))
                      : std::nullopt);
    if (onChart && event->buttons().testFlag(Qt::LeftButton))
        m_model.goTo(Goal::step(stepNear(point)));
    else if (onChart && event->buttons() != Qt::NoButton)
        m_steps.pan((std::exchange(m_grabbedX, std::min(point.x(), chartBox().right())) - point.x()) /
                    chartBox().width());
}

void TimelinePanel::wheelEvent(QWheelEvent* event)
{
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    if (std::abs(notches.x()) > std::abs(notches.y()) || event->modifiers().testFlag(Qt::ShiftModifier))
        m_steps.pan(-(notches.x() + notches.y()) / 8);
    else
        m_steps.zoom(std::pow(0.5, notches.y()), axis().stepAt(pointOf(event).x()));
    m_steps.hover(stepNear(pointOf(event)));
}

} // namespace queenscope
