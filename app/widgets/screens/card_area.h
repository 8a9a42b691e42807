#pragma once

#include "app/page/page.h"
#include "app/widgets/cards/canvas.h"

namespace queenscope {

/// Puts the widgets of a page's cards where its layout says, with gaps between them that can be dragged.
class CardArea : public QWidget {
    Q_OBJECT

public:
    CardArea(const Styling& styling, Page& page);

    /// A card that is given no widget gets a plain canvas.
    void add(const Card& card, QWidget* widget);
    /// Once all are added.
    void start();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }
    void showEvent(QShowEvent* /*event*/) override { arrange(); }

private:
    [[nodiscard]] std::vector<Placed> places() const;
    void arrange();

    const Styling& m_styling;
    Page& m_page;
    QHash<const Card*, QWidget*> m_cards;
    QList<QWidget*> m_gaps;
};

} // namespace queenscope
