#include "core/follow/board_reading.h"

#include "core/base/lists.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace queenscope {

namespace {

using ValueKind = TracedValue::Kind;

/// True and 1.0 are the same mark as 1.
std::string_view markOf(const TracedValue& cell)
{
    if (cell.text.size() == 1)
        return cell.text;
    if (cell.text == "True" || cell.text == "true" || cell.text == "1.0")
        return "1";
    return cell.kind == ValueKind::Word && !cell.isSomething() ? "0" : cell.text;
}

std::optional<int> smallInteger(const TracedValue& value)
{
    const auto number = value.integer();
    return number ? std::optional(static_cast<int>(std::clamp<std::int64_t>(*number, -9999, 9999)))
                  : std::nullopt;
}

template <typename Visit>
void forEachCell(const TracedValue& row, Visit visit)
{
    const std::vector<TracedValue> letters =
        row.kind == ValueKind::Text ? row.letters() : std::vector<TracedValue>();
    int index = 0;
    for (const TracedValue& cell : row.kind == ValueKind::Text ? letters : row.items)
        visit(index++, cell);
}

std::optional<Square> squareOfPair(const TracedValue& pair)
{
    const auto row = pair.items.size() == 2 ? smallInteger(pair.items[0]) : std::nullopt;
    const auto column = row ? smallInteger(pair.items[1]) : std::nullopt;
    return column ? std::optional(Square{*row, *column}) : std::nullopt;
}

int sideOf(const TracedValue& flat)
{
    return static_cast<int>(
        std::sqrt(flat.kind == ValueKind::Text ? flat.letters().size() : flat.items.size()));
}

MaybeQueens queensOfMembers(const TracedValue& value, std::span<const Square> above)
{
    std::set<int> taken;
    for (int bit = 0; bit < 63 && value.integer() > 0; ++bit) {
        if ((*value.integer() >> bit & 1) != 0)
            taken.insert(bit);
    }
    for (int i = 0; i < std::ssize(value.items); ++i) {
        if (value.kind == ValueKind::Set && !value.items[i].integer())
            return std::nullopt;
        if (value.kind == ValueKind::Set || markOf(value.items[i]) == "1")
            taken.insert(value.kind == ValueKind::Set ? *smallInteger(value.items[i]) : i);
    }
    std::vector<Square> queens;
    std::ranges::copy_if(above, std::back_inserter(queens),
                         [&](Square queen) { return taken.erase(queen.column) > 0; });
    for (const int column : taken)
        queens.push_back({static_cast<int>(above.size()), column});
    return queens;
}

/// Adds the queens of one item of a whole, and returns whether it suits the shape.
bool addQueensOfItem(const BoardReading& reading, const TracedValue& whole, int index,
                     const TracedValue& item, std::vector<Square>& queens)
{
    const auto add = [&](bool isQueen, Square square) {
        if (isQueen)
            queens.push_back(square);
        return true;
    };
    const auto number = smallInteger(item);
    switch (reading.shape) {
    case BoardShape::Columns: return add(number >= 0, {index, number.value_or(0)});
    case BoardShape::ColumnsFromOne: return add(number > 0, {index, number.value_or(0)});
    case BoardShape::NewestFirst: return add(number >= 0, {whole.length() - 1 - index, number.value_or(0)});
    case BoardShape::Digits: {
        const auto digit = smallInteger({.text = item.text});
        return digit && add(true, {index, *digit});
    }
    case BoardShape::Bits:
        for (int bit = 0; bit < 63; ++bit)
            add((item.integer().value_or(0) >> bit & 1) != 0, {index, bit});
        return number.has_value();
    case BoardShape::Pairs: {
        const auto square = squareOfPair(item);
        return !square || add(square->column >= 0, *square);
    }
    case BoardShape::MarkedPairs: {
        const auto square = item.items.size() == 2 ? squareOfPair(item.items[0]) : std::nullopt;
        return square &&
               add(contains(std::array<std::string_view, 3>{"1", "Q", "q"}, markOf(item.items[1])), *square);
    }
    case BoardShape::GridOf:
    case BoardShape::GridWithout:
        forEachCell(item, [&](int column, const TracedValue& cell) {
            add((markOf(cell) == reading.mark) == (reading.shape == BoardShape::GridOf), {index, column});
        });
        return !number;
    case BoardShape::FlatGridOf:
        return markOf(item) != reading.mark || add(true, {index / sideOf(whole), index % sideOf(whole)});
    case BoardShape::Members: break;
    }
    return false;
}

void makePlain(TracedValue& value)
{
    for (TracedValue& item : value.items) {
        if (!item.isScalar())
            makePlain(item);
    }
    if (value.kind != ValueKind::Object)
        return;
    std::vector<TracedValue> fields = std::move(value.items);
    if (std::ranges::count_if(fields, &TracedValue::isContainer) == 1) {
        value = std::move(*std::ranges::find_if(fields, &TracedValue::isContainer));
        return;
    }
    std::erase_if(fields, [](const TracedValue& field) {
        return !field.integer() && markOf(field) != "1" && field.text != "False" && field.text != "false";
    });
    fields.resize(std::min<std::size_t>(fields.size(), 2));
    // A cell may know only whether it has a queen.
    value = fields.size() == 1 ? std::move(fields.front())
                               : TracedValue{.kind = ValueKind::Tuple, .items = std::move(fields)};
}

} // namespace

TracedValue withoutObjects(TracedValue value)
{
    if (value.omitted > 0 || value.kind == ValueKind::Object)
        return {};
    makePlain(value);
    return value;
}

MaybeQueens BoardReading::queensIn(std::span<const TracedValue> values, std::span<const Square> above) const
{
    const TracedValue& value = values[variable];
    if (shape == BoardShape::Members && (value.isContainer() || value.integer()))
        return queensOfMembers(value, above);
    std::vector<Square> queens;
    queens.reserve(value.items.size());
    bool suits = value.kind != ValueKind::Word;
    forEachCell(value, [&](int index, const TracedValue& item) {
        suits = suits && addQueensOfItem(*this, value, index, item, queens);
    });
    if (shape == BoardShape::NewestFirst)
        std::ranges::reverse(queens);
    if (cut) {
        const auto counter = smallInteger(values[cut->counter]);
        suits = suits && counter;
        std::erase_if(queens, [&, edge = counter.value_or(0) + cut->offset](Square queen) {
            const int line = cut->axis == Axis::Row ? queen.row : queen.column;
            return cut->first ? line < *cut->first || line >= edge : line < edge;
        });
    }
    if (arriving) {
        const auto own = squareOfPair({.items = {values[arriving->first], values[arriving->second]}});
        suits = suits && own;
        queens.push_back(own.value_or(Square()));
    }
    return suits ? std::optional(queens) : std::nullopt;
}

std::vector<BoardReading> plainReadingsOf(int variable, std::span<const TracedValue* const> values)
{
    using enum BoardShape;
    std::set<std::string_view> items;
    std::set<std::string_view> cells;
    bool hasRows = false;
    bool isSquare = true;
    bool isBits = true;
    for (const TracedValue* value : values) {
        if (value->kind == ValueKind::Set)
            return {{variable, Pairs}};
        isSquare = isSquare && sideOf(*value) * sideOf(*value) ==
                                   std::max<int>(value->length(), static_cast<int>(value->letters().size()));
        forEachCell(*value, [&](int, const TracedValue& item) {
            if (item.isContainer() || (item.kind == ValueKind::Text && item.letters().size() > 1)) {
                hasRows = true;
                return forEachCell(item, [&](int, const TracedValue& cell) { cells.insert(markOf(cell)); });
            }
            items.insert(markOf(item));
            isBits = isBits && item.integer() >= 0 && (*item.integer() & (*item.integer() - 1)) == 0;
        });
    }
    std::vector<BoardReading> readings;
    const auto addEach = [&](BoardShape shape, const std::set<std::string_view>& marks) {
        for (const std::string_view mark : marks)
            readings.push_back({variable, shape, mark});
    };
    for (const BoardShape shape : hasRows ? std::vector{Pairs, MarkedPairs}
                                          : std::vector{Columns, ColumnsFromOne, NewestFirst, Digits})
        readings.push_back({variable, shape});
    if (hasRows && cells.size() <= 70) {
        addEach(GridOf, cells);
        std::erase_if(cells,
                      [](std::string_view mark) { return !mark.empty() && mark != "0" && mark != "."; });
        addEach(GridWithout, cells);
    }
    if (!hasRows && items.size() <= 3 && isSquare)
        addEach(FlatGridOf, items);
    if (!hasRows && isBits &&
        std::ranges::any_of(items, [](std::string_view item) { return item.size() > 1 || item > "2"; }))
        readings.push_back({variable, Bits});
    return readings;
}

} // namespace queenscope
