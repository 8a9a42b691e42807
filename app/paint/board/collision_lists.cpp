#include "app/base/wording/words.h"
#include "app/paint/board/facts_scene.h"

namespace queenscope {
namespace {

struct List {
    Along along;
    QString name;
    QString formula;
};

/// Which entry of a list the last event is about, and what to say of it.
struct Lookup {
    int entry = -1;
    QString verdict;
    QColor color;
};

Lookup lookUp(const Painter& draw, const Snapshot& snapshot, Along along)
{
    const Theme& theme = draw.theme();
    if (!snapshot.event.hasSquare())
        return {};
    const int number = lineNumber(snapshot.event.square, along);
    const QString text = withSign(lineNumber(draw.numbering().of(snapshot.event.square), along));
    const auto found =
        std::ranges::find(snapshot.queens, number, [&](Square queen) { return lineNumber(queen, along); });
    if (found == snapshot.queens.end()) {
        const bool freed = snapshot.event.kind == EventKind::Backtrack;
        return {-1, (freed ? Painter::tr("%1 is free again") : Painter::tr("%1 is free")).arg(text),
                theme.muted};
    }
    const auto entry = static_cast<int>(found - snapshot.queens.begin());
    if (snapshot.phase == Phase::Returning)
        return {};
    if (snapshot.event.kind == EventKind::Place)
        return {entry, Painter::tr("%1 is added").arg(text), theme.accent};
    return {entry, Painter::tr("%1 is taken").arg(text), theme.danger};
}

/// A list too long for its room shows the stretch around the entry in question, or else its end.
void paintEntries(const Painter& draw, const QRectF& box, const Snapshot& snapshot, Along along,
                  const Lookup& lookup)
{
    const Theme& theme = draw.theme();
    const auto count = static_cast<int>(snapshot.queens.size());
    const int size = std::max(count, snapshot.size());
    const qreal pitch = std::clamp(box.width() / size, size > 16 ? 27.0 : 22.0, 42.0);
    const int perRow = std::max(3, static_cast<int>(box.width() / pitch + 0.01));
    const int rows = size > perRow ? std::max(1, static_cast<int>(box.height() / 16)) : 1;
    const qreal rowHeight = std::min(box.height() / rows, 27.0);
    const int places = std::min(size, perRow * rows);
    const int first =
        std::clamp(lookup.entry >= 0 ? lookup.entry - places / 2 : count, 0, std::max(0, count - places));
    const Type type = type::strong.sized(std::min({13.0, pitch * 0.44, rowHeight - 5}));

    for (int place = 0; place < places; ++place) {
        const int entry = first + place;
        const int row = place / perRow;
        const QRectF chip(box.left() + place % perRow * pitch, box.top() + row * rowHeight, pitch - 3,
                          rowHeight - 2);
        const bool cut = (place == 0 && first > 0) || (place == places - 1 && entry < count - 1);
        if (entry >= count) {
            draw.fill({chip.left() + 3, chip.bottom() - 2, chip.width() - 6, 1},
                      mix(theme.card, theme.faint, 0.6));
        } else if (cut) {
            draw.label(chip.center(), "…", type::strong, theme.muted);
        } else {
            const bool hit = entry == lookup.entry;
            if (hit || rows == 1)
                draw.rounded(chip, 4, hit ? lookup.color : theme.chip);
            else
                draw.fill(chip, theme.chip);
            draw.label(chip.center(),
                       withSign(lineNumber(draw.numbering().of(snapshot.queens[entry]), along)), type,
                       hit ? theme.onAccent : theme.ink);
        }
    }
}

} // namespace

void paintCollisionLists(const Painter& draw, const QRectF& box, const Snapshot& snapshot)
{
    const Theme& theme = draw.theme();
    const std::array<List, 3> lists{{{Along::Column, Painter::tr("Columns"), {}},
                                     {Along::DiagPlus, Painter::tr("Diag+"), Painter::tr("row + column")},
                                     {Along::DiagMinus, Painter::tr("Diag−"), Painter::tr("row − column")}}};
    const qreal height = std::min(box.height() / 3, snapshot.size() > 12 ? 120.0 : 62.0);
    qreal top = box.top() - 2;
    for (const auto& [along, name, formula] : lists) {
        const QRectF head(box.left(), top, box.width(), 20);
        const Lookup lookup = lookUp(draw, snapshot, along);
        draw.line({head.left(), head.center().y()}, {head.left() + 26, head.center().y()},
                  theme.penOf(along, 2.5));
        draw.text(head.adjusted(33, 0, 0, 0), Qt::AlignLeft, name, type::strong, theme.colorOf(along));
        draw.text(head.adjusted(82, 0, -Painter::width(lookup.verdict, type::body) - 8, 0), Qt::AlignLeft,
                  formula, type::caption, theme.muted);
        draw.text(head, Qt::AlignRight, lookup.verdict, type::body, lookup.color);
        paintEntries(draw, {box.left(), head.bottom() + 1, box.width() + 3, height - 22}, snapshot, along,
                     lookup);
        top += height;
    }
}

} // namespace queenscope
