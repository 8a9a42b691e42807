#include "app/paint/keeping_scene.h"

namespace queenscope {
namespace {

/// On eight columns, these two queens leave these three squares open in row 3.
constexpr std::array parentColumns{1, 4};
constexpr std::array childColumns{2, 7, 8};
constexpr qreal slot = 21;

void paintSlot(const Easel& easel, QPointF centre, int column, bool fresh)
{
    const Theme& theme = easel.theme();
    easel.rounded(centredOn(centre, slot - 2, slot - 2), 3, fresh ? theme.accent : theme.chip);
    easel.label(centre, QString::number(column), type::strong.sized(12), fresh ? theme.onAccent : theme.ink);
}

/// The parent's queens, and then a child's own, if there is one.
void paintCopy(const Easel& easel, QPointF centre, std::optional<int> child)
{
    QPointF at = centre - QPointF(child ? slot : slot / 2, 0);
    for (const int column : parentColumns)
        paintSlot(easel, std::exchange(at, at + QPointF(slot, 0)), column, false);
    if (child)
        paintSlot(easel, at, *child, true);
}

void paintAllocation(const Easel& easel, QPointF centre, qreal slotCount)
{
    easel.rounded(centredOn(centre, slotCount * slot + 5, slot + 5), 5, Qt::transparent,
                  QPen(easel.theme().ink, 1.2));
}

void paintPointer(const Easel& easel, QPointF from, QPointF to)
{
    const QPointF unit = (to - from) / QLineF(from, to).length();
    const QPointF tip = to - unit * 13;
    const QPointF side(-unit.y() * 3, unit.x() * 3);
    easel.line(from + unit * 11, tip - unit * 4, QPen(easel.theme().muted, 1.3));
    easel.polygon({tip, tip - unit * 7 + side, tip - unit * 7 - side}, easel.theme().muted);
}

} // namespace

void paintKeepings(const Easel& easel, const QRectF& box)
{
    const std::array titles{Easel::tr("Vector copy"), Easel::tr("Array copy"), Easel::tr("Cactus stack")};
    const std::array remarks{Easel::tr("An allocation and a copy for every child."),
                             Easel::tr("One allocation per call, with a copy for every child."),
                             Easel::tr("No copies: each child points to its parent.")};
    const qreal height = box.height() / 3;
    for (int kind = 0; kind < 3; ++kind) {
        const QRectF band(box.left(), box.top() + kind * height, box.width(), height);
        if (kind > 0)
            easel.fill({band.left(), band.top(), band.width(), 1}, easel.theme().chip);
        easel.text({band.left(), band.top() + 6, band.width(), 18}, Qt::AlignLeft, titles.at(kind),
                   type::strong, easel.theme().ink);
        easel.text({band.left(), band.top() + 23, band.width(), 18}, Qt::AlignLeft, remarks.at(kind),
                   type::body.sized(12), easel.theme().muted);
        const qreal middle = band.top() + 42 + (height - 44) / 2;
        const QPointF parent(band.center().x(), middle - std::min(26.0, height / 7));
        const qreal childY = 2 * middle - parent.y();
        for (int i = 0; i < 3; ++i) {
            const QPointF child(parent.x() + (i - 1) * (kind == 1 ? 3 * slot : 4 * slot), childY);
            if (kind == 2) {
                paintSlot(easel, child, childColumns.at(i), true);
                paintPointer(easel, child, parent);
                continue;
            }
            easel.line(parent + QPointF(0, 13), child - QPointF(0, 13),
                       QPen(easel.theme().faint, 1, Qt::DashLine));
            paintCopy(easel, child, childColumns.at(i));
            if (kind == 0)
                paintAllocation(easel, child, 3);
        }
        if (kind == 2) {
            paintSlot(easel, parent - QPointF(3 * slot, 0), parentColumns[0], false);
            paintSlot(easel, parent, parentColumns[1], false);
            paintPointer(easel, parent, parent - QPointF(3 * slot, 0));
            continue;
        }
        paintCopy(easel, parent, std::nullopt);
        paintAllocation(easel, parent, 2);
        if (kind == 1)
            paintAllocation(easel, {parent.x(), childY}, 9);
    }
}

} // namespace queenscope
