#include "app/pages/compare/compare_cards.h"
#include "app/paint/code_scene.h"

namespace queenscope {
namespace {

/// On eight columns, these two queens leave these three squares open in row 3.
constexpr std::array parentColumns{1, 4};
constexpr std::array childColumns{2, 7, 8};
constexpr qreal slot = 21;

void paintSlot(const Painter& draw, QPointF centre, int column, bool fresh)
{
    const Theme& theme = draw.theme();
    draw.rounded(centredOn(centre, slot - 2, slot - 2), 3, fresh ? theme.accent : theme.chip);
    draw.label(centre, QString::number(draw.numbering().of(column)), type::strong.sized(12),
               fresh ? theme.onAccent : theme.ink);
}

/// The parent's queens, and then a child's own, if there is one.
void paintCopy(const Painter& draw, QPointF centre, std::optional<int> child)
{
    QPointF at = centre - QPointF(child ? slot : slot / 2, 0);
    for (const int column : parentColumns)
        paintSlot(draw, std::exchange(at, at + QPointF(slot, 0)), column, false);
    if (child)
        paintSlot(draw, at, *child, true);
}

void paintAllocation(const Painter& draw, QPointF centre, qreal slotCount)
{
    draw.rounded(centredOn(centre, slotCount * slot + 5, slot + 5), 5, Qt::transparent,
                 QPen(draw.theme().ink, 1.2));
}

void paintPointer(const Painter& draw, QPointF from, QPointF to)
{
    const QPointF unit = (to - from) / QLineF(from, to).length();
    const QPointF tip = to - unit * 13;
    const QPointF side(-unit.y() * 3, unit.x() * 3);
    draw.line(from + unit * 11, tip - unit * 4, QPen(draw.theme().muted, 1.3));
    draw.polygon({tip, tip - unit * 7 + side, tip - unit * 7 - side}, draw.theme().muted);
}

/// How a vector per child, an array per call and a cactus stack hold one partial board and its three
/// children.
void paintBoardCopies(const Painter& draw, const QRectF& box)
{
    const std::array titles{Painter::tr("Vector copy"), Painter::tr("Array copy"),
                            Painter::tr("Cactus stack")};
    const std::array remarks{Painter::tr("An allocation and a copy for every child."),
                             Painter::tr("One allocation per call, with a copy for every child."),
                             Painter::tr("No copies: each child points to its parent.")};
    const bool across = box.width() > 2 * box.height();
    const qreal width = across ? box.width() / 3 : box.width();
    const qreal height = across ? box.height() : box.height() / 3;
    for (int kind = 0; kind < 3; ++kind) {
        const QRectF band(box.topLeft() + (across ? QPointF(kind * width, 0) : QPointF(0, kind * height)),
                          QSizeF(width, height));
        if (kind > 0 && !across)
            draw.fill({band.left(), band.top(), band.width(), 1}, draw.theme().chip);
        draw.text({band.left(), band.top() + 6, band.width(), 18}, Qt::AlignLeft, titles.at(kind),
                  type::strong, draw.theme().ink);
        draw.paragraph({band.left(), band.top() + 24, band.width() - (across ? 20 : 0),
                        across || isNarrow(box) ? 34.0 : 18.0},
                       Qt::AlignTop, remarks.at(kind), type::body.sized(12), draw.theme().muted);
        const qreal middle = band.top() + (isNarrow(box) ? 48 : 42) + (height - 44) / 2;
        const QPointF parent(band.center().x(), middle - std::min(26.0, height / 7));
        const qreal childY = 2 * middle - parent.y();
        for (int i = 0; i < 3; ++i) {
            const QPointF child(parent.x() + (i - 1) * (kind == 1 ? 3 * slot : 4 * slot), childY);
            if (kind == 2) {
                paintSlot(draw, child, childColumns.at(i), true);
                paintPointer(draw, child, parent);
                continue;
            }
            draw.line(parent + QPointF(0, 13), child - QPointF(0, 13),
                      QPen(draw.theme().faint, 1, Qt::DashLine));
            paintCopy(draw, child, childColumns.at(i));
            if (kind == 0)
                paintAllocation(draw, child, 3);
        }
        if (kind == 2) {
            paintSlot(draw, parent - QPointF(3 * slot, 0), parentColumns[0], false);
            paintSlot(draw, parent, parentColumns[1], false);
            paintPointer(draw, parent, parent - QPointF(3 * slot, 0));
            continue;
        }
        paintCopy(draw, parent, std::nullopt);
        paintAllocation(draw, parent, 2);
        if (kind == 1)
            paintAllocation(draw, {parent.x(), childY}, 9);
    }
}

void paintWaysToKeep(const Painter& draw, const QRectF& box)
{
    draw.card(box, Painter::tr("Three ways to hold the same boards"));
    const QRectF body = cardBody(box);
    const qreal words = isNarrow(box) ? 84 : 52;
    draw.paragraph({body.topLeft(), QSizeF(body.width(), words)}, Qt::AlignLeft | Qt::AlignTop,
                   Painter::tr("On a board of eight, queens stand in columns %1 and %2. Three tasks go on "
                               "from there at once, with "
                               "columns %3, %4 and %5. An outline is one allocation.")
                       .arg(draw.numbering().of(1))
                       .arg(draw.numbering().of(4))
                       .arg(draw.numbering().of(2))
                       .arg(draw.numbering().of(7))
                       .arg(draw.numbering().of(8)),
                   type::body, draw.theme().ink);
    paintBoardCopies(draw, body.adjusted(0, words + 4, 0, 0));
}

void paintSpawning(const Painter& draw, const QRectF& box)
{
    const Listing code{{"count(board):", "  if full: return 1", "  sum = reducer(+, 0)",
                        "  for each open square:", "    spawn sum +=", "      count(board + queen)", "  sync",
                        "  return sum"},
                       Listing::Kind::Excerpt,
                       {2, 4, 5, 6}};
    draw.card(box, Painter::tr("Spawn, sync and a reducer"));
    const QRectF listing(box.left() + 1, box.top() + space::titleHeight, box.width() - 2,
                         std::min(256.0, box.height() * 0.5));
    CodeScene(code, listing.adjusted(space::padding - 1, 0, 1 - space::padding, 0), 9, 1).paint(draw, {});
    draw.paragraph(
        QRectF(listing.bottomLeft(), box.bottomRight()).adjusted(space::padding, 12, -space::padding, -8),
        Qt::AlignTop,
        Painter::tr(
            "Spawn offers a call to any idle worker, and goes on.\n\nSync waits for all that were "
            "spawned.\n\nThe reducer gives each worker a sum of its own, and adds them up at the sync."),
        type::body.sized(16), draw.theme().ink);
}

} // namespace

void paintTasks(const Painter& draw, const QRectF& box, const Comparison& all)
{
    all.copiesBoards() ? paintWaysToKeep(draw, box) : paintSpawning(draw, box);
}

} // namespace queenscope
