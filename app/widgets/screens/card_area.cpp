#include "app/widgets/screens/card_area.h"

#include <QLayout>

namespace queenscope {
namespace {

/// Shows a grip only under the mouse, or with the keyboard, whose arrows move it.
class Gap : public QWidget {
public:
    Gap(const Styling& styling, const Placed& placed, std::function<void(qreal)> moveTo, QWidget* area)
        : QWidget(area), m_styling(styling), m_across(placed.orientation == Qt::Horizontal),
          m_moveTo(std::move(moveTo))
    {
        setObjectName("gap");
        setAttribute(Qt::WA_Hover);
        setCursor(m_across ? Qt::SplitHCursor : Qt::SplitVCursor);
        setFocusPolicy(Qt::TabFocus);
        setAccessibleName(CardArea::tr("Divider between panels"));
        setToolTip(CardArea::tr("Resize the panels (Tab to here, then the arrows)"));
    }

protected:
    bool event(QEvent* event) override { return claimsKeys(event, arrowKeys) || QWidget::event(event); }
    void keyPressEvent(QKeyEvent* event) override
    {
        const int by = event->key() <= Qt::Key_Up ? -20 : 20;
        isOneOf(*event, arrowKeys) ? moveBy({by, by}) : QWidget::keyPressEvent(event);
    }
    void mousePressEvent(QMouseEvent* event) override { m_grabbed = event->pos(); }
    void mouseMoveEvent(QMouseEvent* event) override { moveBy(event->pos() - m_grabbed); }
    void paintEvent(QPaintEvent* /*event*/) override
    {
        if (!underMouse() && !hasFocus())
            return;
        QPainter painter(this);
        Painter(painter, m_styling.theme())
            .rounded(centredOn(QRectF(rect()).center(), m_across ? 3 : 40, m_across ? 40 : 3), 1.5,
                     hasFocus() ? m_styling.theme().accent : m_styling.theme().faint);
    }

private:
    void moveBy(QPoint by) { m_moveTo((m_across ? x() + by.x() : y() + by.y()) / m_styling.zoom()); }

    const Styling& m_styling;
    bool m_across;
    std::function<void(qreal)> m_moveTo;
    QPoint m_grabbed;
};

} // namespace

CardArea::CardArea(const Styling& styling, Page& page) : m_styling(styling), m_page(page)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CardArea::add(const Card& card, QWidget* widget)
{
    m_cards.insert(&card, widget);
    widget->setParent(this);
    widget->setObjectName(card.name);
    if (auto* canvas = qobject_cast<Canvas*>(widget); canvas != nullptr && card.scene) {
        canvas->setOpaque();
        canvas->showCard(m_page, card);
    }
}

std::vector<Placed> CardArea::places() const
{
    return m_page.layout().arrange({QPointF(), QSizeF(size()) / m_styling.zoom()});
}

void CardArea::start()
{
    for (const Placed& placed : places()) {
        if (placed.card != nullptr && !m_cards.contains(placed.card))
            add(*placed.card, new Canvas(m_styling));
        const auto moveTo = [this, index = m_gaps.size()](qreal at) {
            std::vector<Placed> gaps = places();
            std::erase_if(gaps, [](const Placed& each) { return each.card != nullptr; });
            gaps.at(index).moveTo(at);
        };
        QWidget* part = placed.card != nullptr
                            ? m_cards.value(placed.card)
                            : m_gaps.emplace_back(new Gap(m_styling, placed, moveTo, this));
        // Tab goes by the order of the children. No buttons keep a card from shrinking.
        part->raise();
        if (QLayout* buttons = part->layout())
            buttons->setSizeConstraint(QLayout::SetNoConstraint);
    }
    connect(&m_page, &Page::changed, this, &CardArea::arrange);
    m_styling.follow(this, [this] { arrange(); });
}

void CardArea::arrange()
{
    qsizetype gaps = 0;
    for (const Placed& placed : places()) {
        QWidget* part = placed.card != nullptr ? m_cards.value(placed.card) : m_gaps.at(gaps++);
        // Left to itself, the keyboard would pass to the next button.
        if (!placed.isShown && part->hasFocus())
            setFocus();
        if (placed.isShown)
            part->setGeometry({(placed.place.topLeft() * m_styling.zoom()).toPoint(),
                               (placed.place.bottomRight() * m_styling.zoom()).toPoint() - QPoint(1, 1)});
        part->setVisible(placed.isShown);
    }
    // Last, since the page may change in answer.
    for (const auto& [card, widget] : m_cards.asKeyValueRange()) {
        if (card->sized && widget->isVisible())
            card->sized(static_cast<Canvas*>(widget)->box().size());
    }
}

} // namespace queenscope
