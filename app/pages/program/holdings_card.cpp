#include "app/pages/program/holdings.h"

namespace queenscope {

namespace {

struct HeldCell {
    QRectF place;
    QString text;
    bool isLit = false;
    /// Under it.
    QString index = {};
};

/// One variable, laid out from the origin.
struct HeldBlock {
    QString name;
    std::vector<HeldCell> cells = {};
    QSizeF size = {};
    bool isTable = false;
};

std::vector<TracedValue> cellsOf(const TracedValue& value)
{
    return value.kind == TracedValue::Kind::Text ? value.letters() : value.items;
}

/// Rows of one length, with a short word in each cell. A list of pairs is no table.
bool isTable(const TracedValue& value)
{
    const std::size_t width = value.items.empty() ? 0 : cellsOf(value.items.front()).size();
    return value.kind <= TracedValue::Kind::Tuple && value.isContainer() && width > 1 &&
           value.items.size() > 1 && std::ranges::all_of(value.items, [&](const TracedValue& row) {
               const bool isRow =
                   row.kind == TracedValue::Kind::Text
                       ? std::ranges::any_of(row.text, [](char each) { return each < '0' || each == '_'; }) ||
                             width == value.items.size()
                       : row.kind == TracedValue::Kind::List || row.kind == TracedValue::Kind::Array;
               return isRow && cellsOf(row).size() == width &&
                      std::ranges::all_of(row.items, [](const TracedValue& cell) {
                          return cell.isScalar() && cell.text.size() < 6;
                      });
           });
}

class HoldingsLayout {
public:
    HoldingsLayout(qreal cell, qreal width) : m_cell(cell), m_width(width) {}

    [[nodiscard]] Type cellType() const
    {
        return type::strong.sized(
            std::clamp(std::round(m_cell * 0.48), m_cell < 17 ? 9 : type::caption.size, 20.0));
    }
    [[nodiscard]] Type nameType() const { return type::code.sized(m_cell > 30 ? 15 : type::caption.size); }

    [[nodiscard]] HeldBlock blockOf(const Holding& holding) const
    {
        HeldBlock block{holding.name};
        block.isTable = isTable(holding.now);
        block.isTable ? addTable(block, holding) : addRow(block, holding);
        block.size = {std::min(m_width, Painter::width(block.name, nameType())), 0};
        for (const HeldCell& cell : block.cells)
            block.size = block.size.expandedTo(
                {cell.place.right(), cell.place.bottom() + (cell.index.isEmpty() ? 0 : 14)});
        return block;
    }

private:
    [[nodiscard]] qreal top() const { return nameType().size + 7; }

    static QString shown(const TracedValue& value)
    {
        return QString::fromStdString(value.kind == TracedValue::Kind::Text && value.letters().size() == 1
                                          ? std::string(value.text)
                                          : toText(value, 40));
    }

    void addTable(HeldBlock& block, const Holding& holding) const
    {
        const std::vector<TracedValue>& rows = holding.now.items;
        const qreal side = std::min(m_cell * 0.8, m_width / static_cast<qreal>(cellsOf(rows.front()).size()));
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::vector<TracedValue> cells = cellsOf(rows[row]);
            const auto old = holding.before && row < holding.before->items.size()
                                 ? cellsOf(holding.before->items[row])
                                 : std::vector<TracedValue>();
            for (std::size_t column = 0; column < cells.size(); ++column) {
                const bool isTruth = contains(
                    std::array<std::string_view, 4>{"True", "true", "False", "false"}, cells[column].text);
                block.cells.push_back(
                    {{static_cast<qreal>(column) * side, top() + static_cast<qreal>(row) * side, side, side},
                     isTruth ? QString(cells[column].isSomething() ? "✓" : "") : shown(cells[column]),
                     holding.before && (column >= old.size() || old[column] != cells[column])});
            }
        }
        if (holding.now.omitted > 0)
            block.name += "  " + Painter::tr("and %1 more").arg(holding.now.omitted);
    }

    void addRow(HeldBlock& block, const Holding& holding) const
    {
        using enum TracedValue::Kind;
        const TracedValue& whole = holding.now;
        QRectF place(0, top(), 0, m_cell);
        const auto add = [&](const QString& text, bool isLit, const QString& index) {
            const qreal width =
                std::min(m_width, std::max(m_cell, Painter::width(text, cellType()) + m_cell * 0.4));
            if (place.left() > 0 && place.left() + width > m_width)
                place.moveTopLeft({0, place.bottom() + (index.isEmpty() ? 3 : 17)});
            place.setWidth(width);
            block.cells.push_back({place, text, isLit, index});
            place.translate(width + 3, 0);
        };
        if (whole.isScalar() || whole.items.empty())
            return add(whole.isScalar() ? shown(whole) : Painter::tr("empty"),
                       holding.before && holding.before != whole, {});
        const std::vector<TracedValue>& old = holding.before ? holding.before->items : whole.items;
        const auto count = std::min<std::size_t>(whole.items.size(), m_cell > 16 ? 100 : 24);
        for (std::size_t i = 0; i < count; ++i) {
            const TracedValue& item = whole.items[i];
            add(whole.kind == Map && item.items.size() == 2
                    ? shown(item.items[0]) + ": " + shown(item.items[1])
                    : shown(item),
                whole.kind >= Map ? !contains(old, item) : i >= old.size() || old[i] != item,
                whole.isContainer() && whole.kind < Map && m_cell > 26 ? QString::number(i) : QString());
        }
        if (whole.length() > static_cast<int>(count))
            add(Painter::tr("and %1 more").arg(whole.length() - static_cast<int>(count)), false, {});
    }

    qreal m_cell;
    qreal m_width;
};

/// Side by side while there is room, and then below. Returns where each one that fits goes.
std::vector<QPointF> flowed(const std::vector<HeldBlock>& blocks, const QRectF& room)
{
    std::vector<QPointF> places;
    QPointF at = room.topLeft();
    qreal bottom = room.top();
    for (const HeldBlock& block : blocks) {
        if (at.x() > room.left() && at.x() + block.size.width() > room.right())
            at = {room.left(), bottom + 9};
        if (at.y() + block.size.height() > room.bottom())
            break;
        places.push_back(at);
        bottom = std::max(bottom, at.y() + block.size.height());
        at.rx() += block.size.width() + 20;
    }
    return places;
}

void paintBlock(const Painter& draw, const HoldingsLayout& layout, const HeldBlock& block, QPointF origin,
                const QRectF& room)
{
    const Theme& theme = draw.theme();
    draw.text({origin, QPointF(room.right(), origin.y() + layout.nameType().size + 3)}, Qt::AlignLeft,
              block.name, layout.nameType(), theme.ink);
    for (const HeldCell& cell : block.cells) {
        const QRectF place = cell.place.translated(origin);
        if (place.bottom() > room.bottom())
            continue;
        const bool isWall = block.isTable && cell.text == "#";
        const bool isBlank =
            block.isTable ? cell.text == "0" || cell.text == "." : cell.text == Painter::tr("empty");
        draw.rounded(inset(place, 0.75), block.isTable ? 2 : 6,
                     cell.isLit ? theme.markerWash
                     : isWall   ? theme.muted
                                : theme.chip,
                     QPen(cell.isLit ? theme.marker : theme.border, 1.5));
        if (!isWall && place.height() >= 10)
            draw.fitted(place.adjusted(1, 0, -1, 0), Qt::AlignHCenter, cell.text,
                        isBlank ? type::body.sized(layout.cellType().size) : layout.cellType(),
                        isBlank ? theme.muted : theme.ink);
        draw.label({place.center().x(), place.bottom() + 8}, cell.index, type::caption, theme.muted);
    }
}

} // namespace

bool holdsATable(const Recording& recording)
{
    const RunTrace& trace = *recording.trace;
    const auto changingTable = [&](const RunTrace::Shared& each) {
        return each.changes.size() > 1 && isTable(trace.value(each.changes.front().second));
    };
    return std::ranges::any_of(trace.shared, changingTable) ||
           std::ranges::any_of(trace.valuesAt(trace.calls[recording.calls.at(1).traced].arguments),
                               [&](int value) { return isTable(trace.value(value)); });
}

void paintHoldingsCard(const Painter& draw, const QRectF& box, const Replay& replay)
{
    draw.card(box, Painter::tr("What it holds"));
    const QRectF room = cardBody(box).adjusted(0, -2, 0, 4);
    const std::vector<Holding> holdings = holdingsOf(replay);
    if (holdings.empty())
        draw.paragraph(room, Qt::AlignCenter,
                       replay.position() > 0 ? Painter::tr("Nothing but its arguments.") : QString(),
                       type::body, draw.theme().muted);
    const auto changing =
        std::ssize(holdings) - std::ranges::count(holdings, Holding::Life::Constant, &Holding::life);
    // Cells shrink a little for the sake of the constants, and a lot for the others.
    for (const qreal cell : {44, 36, 32, 28, 25, 22, 17, 13}) {
        const HoldingsLayout layout(cell, room.width());
        const auto blocks = mapped(holdings, [&](const Holding& holding) { return layout.blockOf(holding); });
        std::vector<QPointF> places = flowed(blocks, room);
        if (std::ssize(places) < (cell > 17 ? std::ssize(blocks) : changing) && cell > 13)
            continue;
        if (places.empty() && !blocks.empty())
            places.push_back(room.topLeft());
        for (std::size_t i = 0; i < places.size(); ++i)
            paintBlock(draw, layout, blocks[i], places[i], room);
        if (places.size() < blocks.size())
            draw.text({room.left(), box.top() + 4, room.width(), space::titleHeight - 4}, Qt::AlignRight,
                      Painter::tr("and %1 more").arg(blocks.size() - places.size()), type::caption,
                      draw.theme().muted);
        return;
    }
}

} // namespace queenscope
