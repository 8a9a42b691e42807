#include "app/paint/listing_scene.h"

namespace queenscope {
namespace {

/// The width of a text if all its digits were as wide as the widest, so that running numbers do not jitter.
qreal steadyWidth(QString text, Type type)
{
    for (QChar& character : text) {
        if (character.isDigit())
            character = u'0';
    }
    return Painter::width(text, type) * 1.02;
}

/// The rows of a call stack. If the outer calls are summed up, that takes the first.
struct CallRows {
    CallRows(const QRectF& box, int calls)
        : height(std::clamp(box.height() / std::max(calls, 1), 17.0, 22.0)),
          room(static_cast<int>(std::max(2.0, box.height() / height + 0.01))),
          hidden(calls > room ? calls - room + 1 : 0)
    {
    }

    qreal height;
    int room;
    int hidden;
};

} // namespace

std::optional<int> callAt(const QRectF& box, int calls, QPointF point)
{
    const CallRows rows(box, calls);
    const int call = qFloor((point.y() - box.top()) / rows.height) + std::max(rows.hidden - 1, 0);
    return call >= rows.hidden && call < calls ? std::optional(call) : std::nullopt;
}

void paintCalls(const Painter& draw, const QRectF& box, std::span<const CallText> calls,
                std::optional<int> lit)
{
    const Theme& theme = draw.theme();
    const CallRows rows(box, static_cast<int>(calls.size()));
    const qreal height = rows.height;
    QRectF row(box.left(), box.top(), box.width(), height);
    if (rows.hidden > 0) {
        draw.text(row, Qt::AlignLeft, Painter::tr("… %n outer call(s)", nullptr, rows.hidden),
                  type::body.sized(12), theme.muted);
        row.translate(0, height);
        calls = calls.subspan(rows.hidden);
    }
    const Type plain = type::code.sized(12);
    const Type words = type::body.sized(12);
    const auto widest = [&](QString CallText::*part, Type type) {
        qreal width = 0;
        for (const CallText& call : calls)
            width = std::max(width, (call.*part).isEmpty() ? 0 : Painter::width(call.*part, type) + 9);
        return width;
    };
    // Where room is short, what is still to try is put briefly, and then gives way to the arguments.
    const qreal atWidth = widest(&CallText::at, plain);
    const qreal nameWidth =
        std::min(widest(&CallText::name, plain), std::max(box.width() / 2, box.width() - atWidth));
    const qreal restWidth = box.width() - nameWidth - atWidth;
    const auto rest = widest(&CallText::rest, words) <= restWidth ? &CallText::rest : &CallText::briefRest;
    for (const CallText& call : calls) {
        const bool present = &call == &calls.back();
        const Type type = present ? type::codeStrong.sized(12) : plain;
        const qreal nameRoom = call.at.isEmpty() && restWidth < 40 ? row.width() : nameWidth - 6;
        // The present call may take the lines that are left.
        const qreal lines = present ? std::min(std::ceil(Painter::width(call.name, type) / nameRoom),
                                               std::floor((box.bottom() - row.top()) / height))
                                    : 1;
        if (present)
            draw.rounded(row.adjusted(-5, 0, 5, std::max(0.0, lines - 1) * height), 4, theme.markerWash);
        if (lit == &call - calls.data() + rows.hidden)
            draw.rounded(row.adjusted(-4, 1, 4, -1), 4, theme.accentWash, QPen(theme.accent, 1.5));
        if (lines > 1)
            draw.paragraph({row.topLeft(), QSizeF(nameRoom, lines * height)}, Qt::AlignVCenter, call.name,
                           type, theme.ink);
        else
            draw.text({row.topLeft(), QSizeF(nameRoom, height)}, Qt::AlignLeft, call.name, type, theme.ink);
        draw.text(row.adjusted(nameWidth, 0, 0, 0), Qt::AlignLeft, call.at, type, theme.ink);
        if (const QRectF place = row.adjusted(nameWidth + (call.at.isEmpty() ? 0 : atWidth), 0, 0, 0);
            restWidth >= 40 && Painter::width(call.*rest, words.sized(10)) <= place.width())
            draw.fitted(place, Qt::AlignRight, call.*rest, words, theme.muted, 10);
        row.translate(0, height);
    }
}

Listing listingOfCalls(const std::vector<CallText>& calls)
{
    return {.lines = asLines(calls), .present = {static_cast<int>(calls.size()) - 1}};
}

void paintProgress(const Painter& draw, const QRectF& box, const QString& text)
{
    draw.fitted(box, Qt::AlignRight, text, type::body.sized(15), draw.theme().ink, 10);
}

void paintCounters(const Painter& draw, const QRectF& box, std::vector<Counter> counters)
{
    constexpr qreal gap = 14;
    Type type = type::figure;
    qreal firstWidth = box.width() / 5; // so that the others stay put as the step grows
    const auto totalType = [&] { return draw.legible(type::body.sized(std::max(9.0, type.size - 3))); };
    const auto widthOf = [&](const Counter& counter) {
        return std::max({steadyWidth(counter.value, type) + steadyWidth(counter.total, totalType()),
                         Painter::width(counter.label, type::caption),
                         &counter == counters.data() ? firstWidth : 0});
    };
    const auto spare = [&] {
        qreal left = box.width() + gap;
        for (const Counter& counter : counters)
            left -= widthOf(counter) + gap;
        return left;
    };
    // Long totals move down to the labels, or are left out, before anything gets smaller.
    if (spare() < 0) {
        firstWidth = 0;
        std::vector<QString> totals;
        totals.reserve(counters.size());
        for (Counter& counter : counters)
            totals.push_back(std::exchange(counter.total, {}));
        for (std::size_t i = 0; i < counters.size(); ++i) {
            const QString bare = counters[i].label;
            counters[i].label += totals[i].isEmpty() ? QString() : ',' + totals[i];
            if (spare() < 0)
                counters[i].label = bare;
        }
    }
    // Then the counters between the first and the last give way, rather than be too small to read.
    while (spare() < 0 && type.size > 9) {
        if (type.size > 11 || counters.size() <= 2)
            --type.size;
        else
            counters.erase(counters.end() - 2);
    }

    const qreal extra = std::min(spare() / static_cast<qreal>(counters.size() - 1), 22.0);
    qreal x = box.left() + spare() - extra * static_cast<qreal>(counters.size() - 1);
    for (const Counter& counter : counters) {
        const QRectF top(x, box.center().y() - 18, widthOf(counter) + gap, 20);
        draw.text(top, Qt::AlignLeft, counter.value, type, draw.theme().ink);
        draw.text(top.adjusted(Painter::width(counter.value, type), 2, 0, 0), Qt::AlignLeft, counter.total,
                  totalType(), draw.theme().muted);
        draw.text(top.translated(0, 18), Qt::AlignLeft, counter.label, type::caption, draw.theme().muted);
        x += top.width() + extra;
    }
}

namespace {

void paintStackedTable(const Painter& draw, const QRectF& box, std::span<const QStringList> rows)
{
    QRectF line(box.topLeft(), QSizeF(box.width(), box.height() / static_cast<qreal>((rows.size() - 1) *
                                                                                     rows.front().size())));
    for (const QStringList& row : rows.subspan(1)) {
        for (qsizetype column = 0; column < row.size(); ++column, line.translate(0, line.height())) {
            draw.text(line, Qt::AlignLeft, column == 0 ? row[0] : rows.front()[column],
                      column == 0 ? type::strong : type::caption,
                      column == 0 ? draw.theme().ink : draw.theme().muted);
            draw.text(line, Qt::AlignRight, column == 0 ? QString() : row[column], type::body,
                      draw.theme().ink);
        }
    }
}

} // namespace

void paintTable(const Painter& draw, const QRectF& box, std::span<const QStringList> rows)
{
    if (isNarrow(box) && rows.size() > 1)
        return paintStackedTable(draw, box, rows);
    const Theme& theme = draw.theme();
    const qreal height = std::min(box.height() / static_cast<qreal>(rows.size()), 28.0);
    qreal size = 15;
    const auto typeOf = [&](std::size_t row, qsizetype column) {
        return draw.legible(row == 0 ? type::caption.sized(size - 2)
                                     : (column == 0 ? type::strong : type::body).sized(size));
    };
    std::vector<qreal> widths;
    qreal spare = -1;
    while (spare < 0 && --size >= 9) {
        widths.assign(rows.front().size(), 0);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (qsizetype column = 0; column < rows[row].size(); ++column)
                widths[column] =
                    std::max(widths[column], Painter::width(rows[row][column], typeOf(row, column)) + 14);
        }
        spare = box.width() - std::accumulate(widths.begin(), widths.end(), 0.0);
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        QRectF cell(box.left(), box.top() + static_cast<qreal>(row) * height, 0, height);
        if (row > 0)
            draw.fill({box.left(), cell.top(), box.width(), 1}, row == 1 ? theme.faint : theme.chip);
        for (qsizetype column = 0; column < rows[row].size(); ++column) {
            cell = {cell.right(), cell.top(), widths[column] + spare / static_cast<qreal>(widths.size()),
                    height};
            draw.text(cell, column == 0 ? Qt::AlignLeft : Qt::AlignRight, rows[row][column],
                      typeOf(row, column), row == 0 ? theme.muted : theme.ink);
        }
    }
}

void ListRow::paint(const Painter& draw, const QRectF& place) const
{
    const Theme& theme = draw.theme();
    const QPointF sign(place.left() + 14, place.center().y());
    if (mark == Mark::Good)
        draw.diamond(sign, 6, theme.success);
    else if (mark == Mark::Bad)
        draw.cross(sign, 4.5, theme.danger);
    else if (mark == Mark::Open)
        draw.label(sign, "?", type::strong.sized(16), theme.accent);
    const qreal left = mark == Mark::None ? 8 : 28;
    const QRectF upper(place.left() + left, sign.y() - 17, place.width() - left - (figure.isEmpty() ? 7 : 50),
                       18);
    draw.text(place.adjusted(0, 0, -9, 0), Qt::AlignRight, figure, type::figure, theme.ink);
    draw.text(upper, Qt::AlignRight, tag, type::caption, theme.muted);
    draw.text(upper.adjusted(0, 0, -Painter::width(tag, type::caption) - 4, 0), Qt::AlignLeft, head.left(200),
              type::strong, theme.ink);
    draw.text(upper.translated(0, 17), Qt::AlignLeft, detail.left(200), type::body.sized(12), theme.muted);
}

} // namespace queenscope
