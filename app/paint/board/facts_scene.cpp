#include "app/paint/board/facts_scene.h"

#include "app/base/wording/strategy_text.h"
#include "app/base/wording/words.h"
#include "app/paint/board/family_scene.h"
#include "app/paint/board/strategy_marks.h"
#include "core/base/overloaded.h"

namespace queenscope {
namespace {

constexpr qreal lineHeight = 20;

void paintRemark(const Painter& draw, const QRectF& box, const QString& text)
{
    draw.paragraph(box, Qt::AlignCenter, draw.numbering().worded(text), type::body, draw.theme().muted);
}

void paintConflicts(const Painter& draw, const QRectF& box, const Snapshot& snapshot,
                    const ConflictFacts& facts)
{
    const Theme& theme = draw.theme();
    const Count boards = saturatingSum(snapshot.seen.fails, snapshot.seen.solutions);
    draw.text({box.left(), box.bottom() - lineHeight, box.width(), lineHeight}, Qt::AlignLeft,
              Painter::tr("Full boards tested so far: %1").arg(grouped(boards)), type::body, theme.muted);
    const QRectF list = box.adjusted(0, 0, 0, -lineHeight - 2);
    if (snapshot.event.kind == EventKind::Solution)
        return draw.label(list.center(), Painter::tr("No two queens attack"), type::figure, theme.success);
    if (snapshot.event.kind != EventKind::Fail)
        return paintRemark(
            draw, list,
            facts.full ? Painter::tr("The board is full.\nThe next step tests every pair of queens.")
                       : Painter::tr("%1 of %2 queens stand.\nConflicts go unseen until the board is full.")
                             .arg(snapshot.queens.size())
                             .arg(snapshot.size()));
    const int columns = std::max(1, static_cast<int>(list.width() / (snapshot.size() > 9 ? 230 : 170)));
    const int rows = std::max(1, static_cast<int>(list.height() / lineHeight));
    const auto count = static_cast<int>(facts.conflicts.size());
    for (int i = 0; i < std::min(count, rows * columns); ++i) {
        const int column = i / rows;
        const QRectF line(list.left() + column * list.width() / columns, list.top() + i % rows * lineHeight,
                          list.width() / columns - 14, lineHeight);
        if (i == rows * columns - 1 && count > rows * columns) {
            draw.text(line, Qt::AlignLeft, Painter::tr("and %1 more").arg(count - i), type::body,
                      theme.muted);
            break;
        }
        const Attack& attack = facts.conflicts[i];
        draw.text(line, Qt::AlignLeft,
                  draw.numbering().pair(attack.queen) + " × " + draw.numbering().pair(attack.target),
                  type::code.sized(13), theme.ink);
        draw.text(line.adjusted(snapshot.size() > 9 ? 112 : 80, 0, 0, 0), Qt::AlignLeft,
                  draw.numbering().worded(draw.numbering().sharedLine(attack)), type::body,
                  theme.colorOf(attack.along));
    }
}

/// Each mask as the last queen left it, and as it is after the shift to the next row.
void paintShifts(const Painter& draw, const QRectF& box, const Snapshot& snapshot, const MaskFacts& facts)
{
    if (!facts.current || !facts.previous) {
        paintRemark(
            draw, box,
            facts.current
                ? Painter::tr("A 1 is an attacked square of the present row.\nEach queen sets one bit "
                              "in all three masks; then plus and minus shift, as diagonals do.")
                : Painter::tr("Every bit of cols is set: the board is full."));
        return;
    }
    const Theme& theme = draw.theme();
    const int gap = facts.current->row - facts.previous->row;
    const auto shift = [&](bool left) { return QString(left ? "<< %1" : ">> %1").arg(std::abs(gap)); };
    const qreal height = std::min(box.height() / 3, 62.0);
    const qreal bitHeight = (height - 12) / 2;
    const qreal left = box.left() + 100;
    const qreal width = std::min(box.right() - left, snapshot.size() * 34.0);
    qreal top = box.top();
    const auto pair = [&](const QString& name, const QString& how, Mask MaskFacts::Masks::*mask,
                          const QColor& color) {
        draw.text({box.left(), top, 50, bitHeight}, Qt::AlignLeft, draw.numbering().coded(name),
                  type::codeStrong.sized(13), color);
        draw.text({box.left(), top + bitHeight + 2, 50, bitHeight}, Qt::AlignLeft, how, type::code.sized(13),
                  color);
        qreal y = top;
        for (const MaskFacts::Masks& masks : {*facts.previous, *facts.current}) {
            draw.text({left - 48, y, 42, bitHeight}, Qt::AlignRight,
                      y == top ? Painter::tr("| bit")
                               : (draw.numbering().byColumns ? Painter::tr("col %1") : Painter::tr("row %1"))
                                     .arg(draw.numbering().of(masks.row)),
                      type::caption, theme.muted);
            paintBits(draw, {left, y, width, bitHeight}, snapshot.size(), masks.*mask,
                      y == top ? theme.muted : color);
            y += bitHeight + 2;
        }
        top += height;
    };
    pair("cols", Painter::tr("stays"), &MaskFacts::Masks::columns, theme.accent);
    pair("plus", shift(gap > 0), &MaskFacts::Masks::diagPlus, theme.plus);
    pair("minus", shift(gap < 0), &MaskFacts::Masks::diagMinus, theme.minus);
}

void paintOpeningBars(const Painter& draw, const QRectF& box, const Snapshot& snapshot,
                      const OpeningFacts& facts, Axis axis)
{
    const Theme& theme = draw.theme();
    const qreal left = box.left() + 30;
    const qreal pitch = std::min((box.right() - left) / snapshot.size(), 44.0);
    const qreal base = box.bottom() - 15;
    int most = 4;
    for (const auto& opening : facts.lines)
        most = std::max(most, bitCount(opening.open));
    draw.text({box.left(), base, 28, 15}, Qt::AlignLeft,
              (axis == Axis::Row) != draw.numbering().byColumns ? Painter::tr("row") : Painter::tr("col"),
              type::caption, theme.muted);
    draw.fill({left, base, pitch * snapshot.size(), 1}, theme.border);
    for (const auto& [line, open] : facts.lines) {
        if (line.axis != axis)
            continue;
        const bool chosen = line == facts.chosen;
        const qreal x = left + (line.index - 0.5) * pitch;
        const qreal height = (box.height() - 32) * bitCount(open) / most;
        const QColor color = !chosen ? theme.muted : open == 0 ? theme.danger : theme.success;
        draw.fill({x - pitch * 0.34, base - std::max(height, 2.0), pitch * 0.68, std::max(height, 2.0)},
                  chosen ? color : theme.faint);
        if (chosen || pitch >= 15) {
            const Type type = (chosen ? type::strong : type::body).sized(pitch >= 22 || chosen ? 12 : 10);
            draw.label({x, base - height - 9}, QString::number(bitCount(open)), type, color);
            draw.label({x, base + 9}, QString::number(draw.numbering().of(line.index)),
                       type.sized(type.size - 1), color);
        }
    }
}

void paintOpenings(const Painter& draw, const QRectF& box, const Snapshot& snapshot,
                   const OpeningFacts& facts)
{
    if (facts.lines.empty())
        return paintRemark(draw, box, Painter::tr("Every line has its queen."));
    if (rulesOf(snapshot.search.strategy).revises)
        return paintDomains(draw, box, snapshot, facts);
    const bool columnsToo = facts.lines.back().line.axis == Axis::Column;
    const QRectF rows(box.left(), box.top(), box.width(), columnsToo ? box.height() / 2 : box.height());
    paintOpeningBars(draw, rows, snapshot, facts, Axis::Row);
    if (columnsToo)
        paintOpeningBars(draw, rows.translated(0, rows.height()), snapshot, facts, Axis::Column);
}

void paintEarlierImage(const Painter& draw, const QRectF& box, const Snapshot& snapshot, Transform transform)
{
    const Theme& theme = draw.theme();
    const QRectF left(box.left(), box.top(), box.width() / 2 - 14, box.height() - lineHeight);
    const QRectF right = left.translated(box.width() / 2 + 14, 0);
    const auto paintOne = [&](const QRectF& room, const Board& board, const QString& caption,
                              const QColor& color) {
        paintThumbnail(draw, Grid::within(room, snapshot.size()), image(board, snapshot.search.frame()),
                       color);
        draw.text({room.left(), room.bottom() + 2, room.width(), lineHeight}, Qt::AlignHCenter, caption,
                  type::body.sized(12), color);
    };
    paintOne(left, snapshot.board(), Painter::tr("this board"), theme.ink);
    paintOne(right, image(snapshot.board(), transform),
             Painter::tr("%1: earlier").arg(shortName(draw.numbering().onBoard(transform))), theme.success);
    draw.label({box.center().x(), left.center().y()}, "→", type::sentence, theme.muted);
}

QString ringStage(const Snapshot& snapshot, const RingFacts& facts)
{
    if (snapshot.event.kind == EventKind::Done)
        return Painter::tr("Every ring has been tried");
    if (snapshot.event.kind == EventKind::Solution)
        return Painter::tr("This solution stands (only for itself|for %n boards)", nullptr, facts.standsFor);
    if (facts.ring > 0)
        return Painter::tr("Filling ring %1 of %2").arg(facts.ring).arg(ringCount(snapshot.size()));
    return facts.finishedRing > 0 ? Painter::tr("Ring %1 is finished").arg(facts.finishedRing)
                                  : Painter::tr("Filling row by row");
}

QString unbrokenText(TransformSet unbroken)
{
    if (unbroken.size() == 1)
        return Painter::tr("No symmetry is left to break");
    if (unbroken == TransformSet::all())
        return Painter::tr("Still unbroken: all eight symmetries");
    if (unbroken.contains(Transform::RotateRight))
        return Painter::tr("Still unbroken: the quarter turn");
    return unbroken.size() == 2 && unbroken.contains(Transform::Rotate180)
               ? Painter::tr("Still unbroken: the half turn")
               : Painter::tr("Still unbroken: mirror symmetry");
}

void paintSymmetries(const Painter& draw, const QRectF& box, const Snapshot& snapshot, const RingFacts& facts)
{
    if (facts.earlier && snapshot.event.kind == EventKind::Fail)
        return paintEarlierImage(draw, box, snapshot, *facts.earlier);
    const Theme& theme = draw.theme();

    const QString stage = draw.numbering().worded(ringStage(snapshot, facts));
    const QString left = unbrokenText(facts.unbroken);
    draw.text({box.left(), box.top(), box.width(), 24}, Qt::AlignLeft, stage, type::figure, theme.ink);
    draw.text({box.left(), box.top() + 26, box.width(), lineHeight}, Qt::AlignLeft, left, type::body,
              theme.muted);
    const QSizeF size(box.width() / 4, std::min((box.height() - 56) / 2, 40.0));
    for (int i = 0; i < 8; ++i) {
        const int row = i / 4;
        const QRectF chip =
            inset({box.topLeft() + QPointF(i % 4 * size.width(), 56 + row * size.height()), size}, 2);
        const bool kept = facts.unbroken.contains(draw.numbering().onBoard(allTransforms.at(i)));
        const QString name = shortName(allTransforms.at(i));
        const Type type =
            Painter::fitting(name, kept ? type::strong.sized(12) : type::body.sized(12), chip.width() - 6);
        draw.rounded(chip, 5, kept ? theme.success : theme.chip);
        draw.label(chip.center(), name, type, kept ? theme.onAccent : theme.muted);
        if (!kept)
            draw.fill(centredOn(chip.center(), Painter::width(name, type) + 4, 1), theme.muted);
    }
}

} // namespace

void paintFactsCard(const Painter& draw, const QRectF& card, const Snapshot& snapshot,
                    std::optional<Square> pointed)
{
    draw.card(card, textOf(snapshot.search.strategy).factsTitle);
    const QRectF box = cardBody(card);
    if (!snapshot.clashes.empty())
        return paintRemark(draw, box,
                           Painter::tr("No search can start while given queens attack each other."));
    std::visit(Overloaded{[&](const CollisionFacts&) { paintCollisionLists(draw, box, snapshot, pointed); },
                          [&](const ConflictFacts& facts) { paintConflicts(draw, box, snapshot, facts); },
                          [&](const MaskFacts& facts) { paintShifts(draw, box, snapshot, facts); },
                          [&](const OpeningFacts& facts) { paintOpenings(draw, box, snapshot, facts); },
                          [&](const BlameFacts& facts) { paintConflictSets(draw, box, snapshot, facts); },
                          [&](const RingFacts& facts) { paintSymmetries(draw, box, snapshot, facts); }},
               snapshot.facts);
}

QSizeF factsRoom(const Snapshot& snapshot)
{
    const Rules& rules = rulesOf(snapshot.search.strategy);
    if (rules.revises || rules.jumpsAfter != nullptr)
        return {390, 44.0 + 21 * std::clamp(snapshot.size(), 7, 12)};
    return {snapshot.size() > 8 ? 560.0 : 390.0, 200};
}

} // namespace queenscope
