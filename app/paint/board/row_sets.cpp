#include "app/base/wording/words.h"
#include "app/paint/board/facts_scene.h"

namespace queenscope {
namespace {

struct RowSet {
    enum class Light : std::uint8_t { Off, Present, Trouble };

    int row = 0;
    Mask members = 0;
    Mask struck = 0;
    /// One member that stands out, or 0.
    int marked = 0;
    Light light = Light::Off;
};

void paintMember(const Painter& draw, const QRectF& chip, const RowSet& set, int number, const QColor& color)
{
    const Theme& theme = draw.theme();
    const bool struck = hasBit(set.struck, number);
    const bool marked = number == set.marked;
    const QColor own = struck ? theme.danger : color;
    if (!struck || marked)
        draw.rounded(chip, std::min(4.0, chip.width() / 4),
                     marked ? own : mix(theme.card, own, chip.width() < 13 ? 0.7 : 0.14));
    const QColor ink = marked ? theme.onAccent : own;
    if (chip.width() >= 13)
        draw.label(chip.center(), QString::number(draw.numbering().of(number)),
                   type::strong.sized(
                       std::clamp(std::floor(std::min(chip.width(), chip.height()) * 0.66), 10.0, 18.0)),
                   ink);
    if (struck)
        draw.line(inset(chip, 2).bottomLeft(), inset(chip, 2).topRight(), QPen(faded(ink, 0.6), 1.2));
}

/// Each number has its own place across. If the sets do not all fit, those around the lit one are shown.
void paintRowSets(const Painter& draw, const QRectF& box, int size, std::span<const RowSet> sets,
                  const QString& caption, const QColor& color)
{
    const Theme& theme = draw.theme();
    const auto count = static_cast<int>(sets.size());
    const qreal pitch = std::clamp(box.height() / std::max(count, std::min(size, 8)), 17.0, 40.0);
    const int room = std::clamp(static_cast<int>(box.height() / pitch + 0.01), 1, count);
    const auto lit = static_cast<int>(std::ranges::max_element(sets, {}, &RowSet::light) - sets.begin());
    const qreal left = box.left() + Painter::width(caption.arg(size), draw.legible(type::strong)) + 12;
    const qreal width = std::min((box.right() - left) / size, 44.0);
    QRectF line(box.left(), box.top(), box.width(), pitch);
    for (const RowSet& set : sets.subspan(std::clamp(lit - room / 2, 0, count - room), room)) {
        if (set.light != RowSet::Light::Off)
            draw.rounded(line.adjusted(-4, 0, 4, 0), 4,
                         set.light == RowSet::Light::Trouble ? theme.dangerWash : theme.markerWash);
        draw.text(line, Qt::AlignLeft, caption.arg(draw.numbering().of(set.row)),
                  set.light == RowSet::Light::Off ? type::body : type::strong, theme.ink);
        if ((set.members | set.struck) == 0)
            draw.text(line.adjusted(left - box.left(), 0, 0, 0), Qt::AlignLeft, Painter::tr("none"),
                      type::body, theme.muted);
        for (Mask rest = set.members | set.struck; rest != 0; rest = withoutFirst(rest))
            paintMember(draw,
                        {left + (firstPosition(rest) - 1) * width, line.top() + 1, width * 0.9, pitch - 2},
                        set, firstPosition(rest), color);
        line.translate(0, pitch);
    }
}

} // namespace

void paintDomains(const Painter& draw, const QRectF& box, const Snapshot& snapshot, const OpeningFacts& facts)
{
    const auto last = snapshot.phase == Phase::Revising ? facts.revisions.back() : OpeningFacts::Revision();
    std::vector<RowSet> sets;
    for (const auto& [line, open] : facts.lines) {
        RowSet& set = sets.emplace_back(RowSet{line.index, open});
        for (const OpeningFacts::Revision& revision : facts.revisions)
            set.struck |= revision.square.row == set.row ? bitAt(revision.square.column) : 0;
        set.marked = last.square.row == set.row ? last.square.column : 0;
        if (line == facts.chosen || set.row == last.starvedRow)
            set.light = open == 0 ? RowSet::Light::Trouble : RowSet::Light::Present;
    }
    std::ranges::sort(sets, {}, &RowSet::row);
    paintRowSets(draw, box, snapshot.size(), sets, draw.numbering().worded(Painter::tr("row %1")),
                 draw.theme().success);
}

void paintConflictSets(const Painter& draw, const QRectF& box, const Snapshot& snapshot,
                       const BlameFacts& facts)
{
    if (facts.sets.empty() || snapshot.calls.empty()) {
        draw.paragraph(box, Qt::AlignCenter, Painter::tr("No call is waiting."), type::body,
                       draw.theme().muted);
        return;
    }
    std::vector<RowSet> sets;
    sets.reserve(facts.sets.size() + 1);
    for (const auto [row, blamed] : facts.sets)
        sets.push_back({row, blamed});
    sets.back().light = RowSet::Light::Present;
    if (const auto& jump = facts.jump)
        sets.push_back({jump->from, jump->blamedRows, 0, jump->to, RowSet::Light::Trouble});
    std::ranges::sort(sets, {}, &RowSet::row);
    paintRowSets(draw, box, snapshot.size(), sets, draw.numbering().worded(Painter::tr("row %1 blames")),
                 draw.theme().accent);
}

} // namespace queenscope
