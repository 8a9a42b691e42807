#pragma once

#include "app/page/card.h"

namespace queenscope {

/// Where a cut parts a room: the first part has this share of it, and `offset` more. At a share of 0 or 1,
/// one part has a fixed size.
struct Cut {
    Qt::Orientation orientation = Qt::Horizontal;
    double share = 0.5;
    qreal offset = 0;
};

/// Takes the new share of a cut that was dragged.
using Drag = std::function<void(double)>;

/// A card, or a gap that can be dragged, in its place.
struct Placed {
    const Card* card = nullptr;
    bool isShown = true;
    QRectF place = {};
    // The rest is for a gap.
    Qt::Orientation orientation = Qt::Horizontal;
    /// To where its left or top edge is to be.
    std::function<void(qreal)> moveTo = {};
};

/// How a page's cards share its room: a tree of cuts. A part that is not shown leaves its room to the other.
/// A page's tree always has each of its cards once, and the same gaps to drag.
class Layout {
public:
    Layout(const Card& card) : m_card(&card) {} // NOLINT(google-explicit-constructor): a card is a leaf
    Layout(Layout first, Layout second, std::function<Cut(QSizeF room)> cut, Drag drag = {});

    /// All of them, in the order of reading.
    [[nodiscard]] std::vector<Placed> arrange(const QRectF& box) const;

    friend Layout when(bool isShown, Layout layout);

private:
    [[nodiscard]] QSizeF least() const;
    void arrange(const QRectF& box, bool isShown, std::vector<Placed>& places) const;

    const Card* m_card = nullptr;
    bool m_isShown = true;
    std::vector<Layout> m_parts;
    std::function<Cut(QSizeF)> m_cut;
    Drag m_drag;
};

Layout when(bool isShown, Layout layout);
Layout beside(Layout left, Layout right, double share, Drag drag = {});
Layout above(Layout top, Layout bottom, double share, Drag drag = {});
/// Of two parts that are never shown together.
inline Layout either(Layout one, Layout other)
{
    return beside(std::move(one), std::move(other), 0.5);
}
Layout withHead(Layout head, qreal height, Layout rest);
Layout withFoot(Layout rest, Layout foot, qreal height);

/// Keeps a dragged share in a model's view.
template <typename Model, typename View>
Drag draggedInto(Model& model, double View::*share)
{
    return [&model, share](double value) { model.update([&](View& view) { view.*share = value; }); };
}

} // namespace queenscope
