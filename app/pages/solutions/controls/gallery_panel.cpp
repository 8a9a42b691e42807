#include "app/pages/solutions/controls/gallery_panel.h"

#include "app/pages/solutions/solution_words.h"

namespace queenscope {

void addCountingButtons(Canvas& card, const Styling& styling, const SolutionsActions& actions,
                        const QList<QWidget*>& after)
{
    QHBoxLayout* row = layOutRow(&card, styling, {}, 4, {0, 0, 10, 8});
    row->setAlignment(Qt::AlignBottom | Qt::AlignRight);

    for (QAction* action : {actions.atRandom, actions.goOn, actions.stopCounting})
        row->addWidget(new Button(styling, action, Button::Style::Small));
    row->addSpacing(8);
    for (QWidget* widget : after)
        row->addWidget(widget);
}

GalleryPanel::GalleryPanel(const Styling& styling, GalleryModel& model, const SolutionsActions& actions)
    : Canvas(styling), m_model(model)
{

    setFocusPolicy(Qt::StrongFocus);

    setReading([this] {
        return SceneReading{
            QAccessible::List, m_model.screen().size(),
            [this](int part) { return SolutionWords::entry(m_model.screen()[part], numbering()); },
            m_model.chosenOnScreen(), [this](int part) { return galleryLayout().placeOf(part); }};
    });
    announceChanges();
    const auto small = [&](QAction* action, Icon icon = Icon::None) {
        return new Button(styling, action, Button::Style::Small, icon);
    };
    addCountingButtons(*this, styling, actions,
                       {small(actions.randomBoard), small(actions.goToBoard),
                        small(actions.smaller, Icon::Minus), small(actions.larger, Icon::Plus)});
}

QRectF GalleryPanel::scrollThumb() const
{
    QRectF thumb = scrollTrack();
    const auto last = static_cast<double>(m_model.lastFirstRow());
    thumb.setHeight(std::max(30.0, thumb.height() * m_model.rows() / (last + m_model.rows())));
    const double share = std::min(1.0, static_cast<double>(m_model.view().firstRow) / std::max(last, 1.0));
    return thumb.translated(0, (scrollTrack().height() - thumb.height()) * share);
}

void GalleryPanel::paintScene(const Painter& draw)
{
    const Theme& theme = draw.theme();
    Canvas::paintScene(draw);
    const QRectF head = headOf(box());
    if (m_model.lastFirstRow() > 0) {
        draw.fill(scrollTrack().adjusted(3, 0, -3, 0), theme.chip);
        draw.rounded(scrollThumb(), 4.5, theme.faint);
    }

    const QRectF foot(head.left(), box().bottom() - 30, controlsLeft() - head.left() - 8, 23);
    const QString status = SolutionWords::status(m_model);
    draw.fitted(foot, Qt::AlignLeft, status, type::body.sized(12), theme.muted, 9);
    if (m_model.counting().isCounting())
        draw.progress({head.left(), head.bottom() - 1, head.width(), 3}, m_model.counting().fraction);
}

void GalleryPanel::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = pointOf(event);
    m_thumbGrip.reset();
    if (inset(scrollTrack(), -5).contains(point)) {
        const bool onThumb = inset(scrollThumb(), -5).contains(point);
        m_thumbGrip = onThumb ? point.y() - scrollThumb().top() : scrollThumb().height() / 2;
        if (!onThumb)
            mouseMoveEvent(event);
    } else if (const auto index = galleryLayout().indexAt(point);
               index && *index < std::ssize(m_model.screen())) {
        m_model.choose(m_model.screen()[*index].position);
    }
}

void GalleryPanel::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_thumbGrip || m_model.lastFirstRow() == 0)
        return;
    const double share = (pointOf(event).y() - *m_thumbGrip - scrollTrack().top()) /
                         (scrollTrack().height() - scrollThumb().height());
    m_model.scrollTo(share >= 1 ? tooMany
                                : static_cast<Count>(std::round(
                                      std::max(0.0, share) * static_cast<double>(m_model.lastFirstRow()))));
}

void GalleryPanel::wheelEvent(QWheelEvent* event)
{
    const int notches = m_wheel.turn(*event);
    const Count row = m_model.view().firstRow;
    if (event->modifiers().testFlag(Qt::ControlModifier))
        m_model.setColumns(m_model.view().columns - notches);
    else if (notches != 0)
        m_model.scrollTo(notches < 0 ? row + static_cast<Count>(-notches)
                                     : row - std::min(row, static_cast<Count>(notches)));
}

} // namespace queenscope
