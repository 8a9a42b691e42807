#include "app/base/wording/words.h"
#include "app/paint/board/facts_scene.h"

namespace queenscope {
namespace {

constexpr std::array listed{Along::Column, Along::DiagPlus, Along::DiagMinus};

/// Which entry of a list the last event is about, and what to say of it.
struct Lookup {
    int entry = -1;
    QString verdict;
    QColor color;
};

/// The entry that a square shares, or −1.
int entryOf(Square square, const Snapshot& snapshot, Along along)
{
    const auto found = std::ranges::find(snapshot.queens, lineNumber(square, along),
                                         [&](Square queen) { return lineNumber(queen, along); });
    return found == snapshot.queens.end() ? -1 : static_cast<int>(found - snapshot.queens.begin());
}

Lookup lookUp(const Painter& draw, const Snapshot& snapshot, Along along)
{
    const Theme& theme = draw.theme();
    if (!snapshot.event.hasSquare())
        return {};

    const QString text = withSign(lineNumber(draw.numbering().of(snapshot.event.square), along));
    const int entry = entryOf(snapshot.event.square, snapshot, along);
    if (entry < 0) {
        const bool freed = snapshot.event.kind == EventKind::Backtrack;
        return {-1, (freed ? Painter::tr("%1 is free again") : Painter::tr("%1 is free")).arg(text),
                theme.muted};
    }

    if (snapshot.phase == Phase::Returning)
        return {};
    if (snapshot.event.kind == EventKind::Place)
        return {entry, Painter::tr("%1 is added").arg(text), theme.accent};
    return {entry, Painter::tr("%1 is taken").arg(text), theme.danger};
}

QRectF placeOfList(const QRectF& box, const Snapshot& snapshot, int list)
{
    const qreal height = std::min(box.height() / 3, snapshot.size() > 12 ? 120.0 : 62.0);
    return {box.left(), box.top() - 2 + list * height, box.width(), height};
}

struct Chip {
    int entry = 0;
    QRectF place;
    /// It stands for those that have no room.
    bool isCut = false;
};

/// A list too long for its room shows the stretch around the entry in question, or else its end.
std::vector<Chip> chipsOf(const QRectF& list, const Snapshot& snapshot, Along along)
{
    const QRectF box = list.adjusted(0, 21, 3, -1);
    const int inQuestion = snapshot.event.hasSquare() ? entryOf(snapshot.event.square, snapshot, along) : -1;
    const auto count = static_cast<int>(snapshot.queens.size());
    const int size = std::max(count, snapshot.size());
    const qreal pitch = std::clamp(box.width() / size, size > 16 ? 27.0 : 22.0, 42.0);
    const int perRow = std::max(3, static_cast<int>(box.width() / pitch + 0.01));
    const int rows = size > perRow ? std::max(1, static_cast<int>(box.height() / 16)) : 1;
    const qreal rowHeight = std::min(box.height() / rows, 27.0);
    const int places = std::min(size, perRow * rows);
    const int first =
        std::clamp(inQuestion >= 0 ? inQuestion - places / 2 : count, 0, std::max(0, count - places));
    std::vector<Chip> chips;
    for (int place = 0; place < places; ++place) {
        const int row = place / perRow;
        chips.push_back(
            {first + place,
             {box.left() + place % perRow * pitch, box.top() + row * rowHeight, pitch - 3, rowHeight - 2},
             (place == 0 && first > 0) || (place == places - 1 && first + place < count - 1)});
    }
    return chips;
}

void paintChip(const Painter& draw, const Chip& chip, const Snapshot& snapshot, Along along,
               const Lookup& lookup)
{
    const Theme& theme = draw.theme();
    const auto& [entry, place, isCut] = chip;
    if (entry >= std::ssize(snapshot.queens))
        return draw.fill({place.left() + 3, place.bottom() - 2, place.width() - 6, 1},
                         mix(theme.card, theme.faint, 0.6));
    if (isCut)
        return draw.label(place.center(), "…", type::strong, theme.muted);
    const bool hit = entry == lookup.entry;
    draw.rounded(place, 4, hit ? lookup.color : theme.chip);
    draw.label(place.center(), withSign(lineNumber(draw.numbering().of(snapshot.queens[entry]), along)),
               type::strong.sized(std::min({13.0, (place.width() + 3) * 0.44, place.height() - 3})),
               hit ? theme.onAccent : theme.ink);
}

} // namespace

void paintCollisionLists(const Painter& draw, const QRectF& box, const Snapshot& snapshot,
                         std::optional<Square> pointed)
{
    const Theme& theme = draw.theme();
    const std::array names{Painter::tr("Columns"), Painter::tr("Diag+"), Painter::tr("Diag−")};
    const std::array formulas{QString(), Painter::tr("row + column"), Painter::tr("row − column")};
    // Each list's line lies as its rays do on the board.
    const std::array strokes{draw.numbering().byColumns ? QPointF(7, 0) : QPointF(0, 7), QPointF(6, -6),
                             QPointF(6, 6)};
    for (int list = 0; list < std::ssize(listed); ++list) {
        const Along along = listed.at(list);
        const QRectF whole = placeOfList(box, snapshot, list);
        const QRectF head(whole.topLeft(), QSizeF(whole.width(), 20));
        const Lookup lookup = pointed ? Lookup{entryOf(*pointed, snapshot, along), {}, theme.accent}
                                      : lookUp(draw, snapshot, along);
        const QPointF sign(head.left() + 8, head.center().y());
        draw.line(sign - strokes.at(list), sign + strokes.at(list), QPen(theme.rayOf(along), 2.5));
        draw.text(head.adjusted(22, 0, 0, 0), Qt::AlignLeft, draw.numbering().worded(names.at(list)),
                  type::strong, theme.colorOf(along));
        draw.text(head.adjusted(71, 0, -Painter::width(lookup.verdict, type::body) - 8, 0), Qt::AlignLeft,
                  draw.numbering().worded(formulas.at(list)), type::caption, theme.muted);
        draw.text(head, Qt::AlignRight, lookup.verdict, type::body, lookup.color);
        for (const Chip& chip : chipsOf(whole, snapshot, along))
            paintChip(draw, chip, snapshot, along, lookup);
    }
}

std::optional<Square> queenInListsAt(const QRectF& box, const Snapshot& snapshot, QPointF point)
{
    for (int list = 0; list < std::ssize(listed) && std::holds_alternative<CollisionFacts>(snapshot.facts);
         ++list) {
        for (const Chip& chip : chipsOf(placeOfList(box, snapshot, list), snapshot, listed.at(list))) {
            if (chip.entry < std::ssize(snapshot.queens) && !chip.isCut && chip.place.contains(point))
                return snapshot.queens[chip.entry];
        }
    }
    return std::nullopt;
}

} // namespace queenscope
