#include "app/page/layout.h"

namespace queenscope {

Layout::Layout(Layout first, Layout second, std::function<Cut(QSizeF)> cut, Drag drag)
    : m_isShown(first.m_isShown || second.m_isShown), m_cut(std::move(cut)), m_drag(std::move(drag))
{
    m_parts.push_back(std::move(first));
    m_parts.push_back(std::move(second));
}

QSizeF Layout::least() const
{
    if (m_card != nullptr)
        return m_card->least();
    if (!m_parts[0].m_isShown || !m_parts[1].m_isShown)
        return m_parts[m_parts[0].m_isShown ? 0 : 1].least();
    const Cut cut = m_cut({0, 0});
    const QSizeF fixed(std::abs(cut.offset), std::abs(cut.offset));
    const QSizeF first = cut.share == 0 ? fixed : m_parts[0].least();
    const QSizeF second = cut.share == 1 ? fixed : m_parts[1].least();
    const QSizeF both = first + second + QSizeF(space::gap, space::gap);
    return first.expandedTo(second).expandedTo(cut.orientation == Qt::Horizontal ? QSizeF(both.width(), 0)
                                                                                 : QSizeF(0, both.height()));
}

std::vector<Placed> Layout::arrange(const QRectF& box) const
{
    std::vector<Placed> places;
    arrange(box, true, places);
    return places;
}

void Layout::arrange(const QRectF& box, bool isShown, std::vector<Placed>& places) const
{
    isShown = isShown && m_isShown;
    if (m_card != nullptr)
        return places.push_back({m_card, isShown, box});
    const Cut cut = m_cut(box.size());
    const bool across = cut.orientation == Qt::Horizontal;
    const auto along = [across](QSizeF size) { return across ? size.width() : size.height(); };
    const auto slice = [&](qreal from, qreal size) {
        return across ? QRectF(box.left() + from, box.top(), size, box.height())
                      : QRectF(box.left(), box.top() + from, box.width(), size);
    };
    const qreal whole = std::max(1.0, along(box.size()) - space::gap);
    const auto allowed = [whole, first = along(m_parts[0].least()),
                          second = along(m_parts[1].least())](qreal length) {
        return first + second > whole ? whole * first / (first + second)
                                      : std::clamp(length, first, whole - second);
    };
    const qreal wanted = whole * cut.share + cut.offset;
    const qreal length = std::round(cut.share == 0 || cut.share == 1 ? wanted : allowed(wanted));
    const bool isCut = m_parts[0].m_isShown && m_parts[1].m_isShown;
    m_parts[0].arrange(isCut ? slice(0, length) : box, isShown, places);
    if (m_drag)
        places.push_back({nullptr, isShown && isCut, slice(length, space::gap), cut.orientation,
                          [=, drag = m_drag, start = across ? box.left() : box.top()](qreal at) {
                              drag(allowed(at - start) / whole);
                          }});
    m_parts[1].arrange(isCut ? slice(length + space::gap, whole - length) : box, isShown, places);
}

Layout when(bool isShown, Layout layout)
{
    layout.m_isShown = layout.m_isShown && isShown;
    return layout;
}

Layout beside(Layout left, Layout right, double share, Drag drag)
{
    return {std::move(left), std::move(right),
            [share](QSizeF) {
                return Cut{Qt::Horizontal, share};
            },
            std::move(drag)};
}

Layout above(Layout top, Layout bottom, double share, Drag drag)
{
    return {std::move(top), std::move(bottom),
            [share](QSizeF) {
                return Cut{Qt::Vertical, share};
            },
            std::move(drag)};
}

Layout withHead(Layout head, qreal height, Layout rest)
{
    return {std::move(head), std::move(rest), [height](QSizeF) { return Cut{Qt::Vertical, 0, height}; }};
}

Layout withFoot(Layout rest, Layout foot, qreal height)
{
    return {std::move(rest), std::move(foot), [height](QSizeF) { return Cut{Qt::Vertical, 1, -height}; }};
}

} // namespace queenscope
