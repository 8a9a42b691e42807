#include "app/paint/code_scene.h"

#include <QRegularExpression>

namespace queenscope {
namespace {

constexpr qreal widestPitch = 1.5;
constexpr qreal closestPitch = 1.2;
/// Lines close up before the type gets smaller than this.
constexpr qreal comfortableCode = 17;
constexpr Type lineNumberType = type::code.sized(type::caption.size);

} // namespace

std::vector<QColor> syntaxColorsOf(const QString& line, const Theme& theme)
{
    // The programs are so alike that one set of rules serves them all. A later rule wins.
    static const std::array<std::pair<QRegularExpression, QColor Theme::*>, 5> rules{{
        {QRegularExpression(
             R"(\b(solve|safe|prune|revise|ruled_out|attackers|any_attack|try|collides|place|remove)\??(?=\())"),
         &Theme::accent},
        {QRegularExpression(
             R"(\b(def|class|import|from|yield|break|if|elif|else|unless|for|while|in|do|end|return|continue|lambda|static|public|private|new|const|and|or|not)\b)"),
         &Theme::minus},
        {QRegularExpression(R"(\b(int|bool|boolean|void|list|Domains|None)\b)"), &Theme::success},
        {QRegularExpression(R"(\b(\d+|[Tt]rue|[Ff]alse)\b)"), &Theme::plus},
        // A comment, but not within quotes, nor Python's division.
        {QRegularExpression(R"(^(?:"[^"]*"|'[^']*'|[^"'])*?\K(#|(?<![\w\]] )//(?! [\d(])) .*)"),
         &Theme::muted},
    }};

    std::vector<QColor> colors(line.size(), theme.ink);
    for (const auto& [pattern, color] : rules) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(line))
            std::fill_n(colors.begin() + match.capturedStart(), match.capturedLength(), theme.*color);
    }
    return colors;
}

CodeScene::CodeScene(Listing listing, const QRectF& body, qreal smallest, qreal textScale)
    : m_listing(std::move(listing)), m_body(body)
{
    const bool isExcerpt = m_listing.kind == Listing::Kind::Excerpt;
    m_gutter =
        (m_listing.breakpoints ? (isExcerpt ? 22 : 12) : 0) +
        (isExcerpt ? 0 : Painter::width(QString::number(std::max(lineCount(), 10)), lineNumberType) + 12);

    const qreal room = body.height() / std::max(lineCount(), 1);
    const qreal wanted = std::max(room / widestPitch, std::min(room / closestPitch, comfortableCode));
    qsizetype longest = 0;
    for (int line = 0; line < std::min(lineCount(), 300); ++line)
        longest = std::max(longest, textOf(line).size());
    const Type type = Painter::fitting(
        QString(longest, '0'),
        type::code.sized(
            std::floor(std::clamp(wanted, smallest, isExcerpt ? 26 : std::max(smallest, comfortableCode)))),
        body.width() - m_gutter, smallest);
    m_type = type.sized(std::round(type.size * textScale));
    m_pitch = m_type.size * std::clamp(room / type.size, closestPitch, widestPitch);
}

std::vector<CodeScene::Row> CodeScene::rowsOf(int line) const
{
    const QString text = textOf(line);
    const qreal advance = Painter::width("0", m_type);
    const int columns = std::max(8, qFloor((m_body.width() - m_gutter) / advance + 0.01));
    // What is wrapped is set in, so that it does not pass for a new line.
    const auto indent =
        static_cast<int>(std::ranges::find_if(text, [](QChar each) { return each != ' '; }) - text.begin());
    const int hanging = std::min(indent + 6, columns / 2);
    std::vector<Row> rows;
    for (int column = 0; rows.empty() || column < text.size();
         column += static_cast<int>(rows.back().text.size())) {
        const int inset = rows.empty() ? 0 : hanging;
        QString part = text.mid(column, columns - inset);
        if (const qsizetype space = part.lastIndexOf(' ');
            column + part.size() < text.size() && space > part.size() / 2)
            part.truncate(space + 1);
        const qreal left = m_gutter + inset * advance;
        rows.push_back({line, column, part, {m_body.left() + left, 0, m_body.width() - left, m_pitch}});
    }
    return rows;
}

std::vector<CodeScene::Row> CodeScene::rowsFrom(int top) const
{
    std::vector<Row> rows;
    for (int line = top; line < lineCount() && std::ssize(rows) < rowsInView(); ++line) {
        for (Row& row : rowsOf(line)) {
            row.place.moveTop(m_body.top() + static_cast<qreal>(rows.size()) * m_pitch);
            if (std::ssize(rows) < rowsInView())
                rows.push_back(row);
        }
    }
    return rows;
}

int CodeScene::topShowing(int last) const
{
    int top = last;
    for (std::ptrdiff_t rows = 0; top >= 0 && (rows += std::ssize(rowsOf(top))) <= rowsInView();)
        --top;
    return std::max(0, std::min(top + 1, last));
}

int CodeScene::topFor(int top) const
{
    for (const int line :
         {m_listing.blamed.value_or(-1), m_listing.present.value(m_listing.present.size() - 1, -1)}) {
        if (line < 0 || line >= lineCount())
            continue;
        // With the line before it and the one after.
        const int least = std::min(line, topShowing(std::min(line + 1, lineCount() - 1)));
        top = std::clamp(top, least, std::max(least, line - 1));
    }
    return std::min(top, lastTop());
}

CodeViewport::Place CodeScene::placeAt(QPointF point, int top) const
{
    const std::vector<Row> rows = rowsFrom(top);
    if (rows.empty())
        return {};
    const Row& row =
        rows[std::clamp(qFloor((point.y() - m_body.top()) / m_pitch), 0, static_cast<int>(rows.size()) - 1)];
    const int column = qRound((point.x() - row.place.left()) / Painter::width("0", m_type));
    return {row.line, row.column + std::clamp(column, 0, static_cast<int>(row.text.size()))};
}

QString CodeScene::selection(const CodeViewport& viewport) const
{
    const auto [first, last] = std::minmax(viewport.from, viewport.to);
    QStringList lines;
    for (int line = first.first; line <= std::min(last.first, lineCount() - 1); ++line)
        lines << (line == last.first ? textOf(line).left(last.second) : textOf(line))
                     .mid(line == first.first ? first.second : 0);
    return lines.join('\n');
}

void CodeScene::paintMarks(const Painter& draw, const Row& row, const CodeViewport& viewport) const
{
    const Theme& theme = draw.theme();
    const QRectF band(m_body.left() + 1 - space::padding, row.place.top(),
                      m_body.width() + 2 * space::padding - 2, m_pitch);
    if (row.line == m_listing.blamed) {
        draw.fill(band, theme.dangerWash);
    } else if ((viewport.lags && !m_listing.passed.isEmpty() ? m_listing.passed : m_listing.present)
                   .contains(row.line)) {
        draw.fill(band, theme.markerWash);
        draw.fill({band.topLeft(), QSizeF(4, m_pitch)}, theme.marker);
    } else if (m_listing.passed.contains(row.line) || m_listing.present.contains(row.line)) {
        draw.fill(band, mix(theme.card, theme.markerWash, 0.45));
    }
    const auto xOf = [&](CodeViewport::Place place) {
        const qsizetype length = place.first < row.line   ? 0
                                 : place.first > row.line ? row.text.size()
                                                          : std::max(0, place.second - row.column);
        return row.place.left() + Painter::width(row.text.left(length), m_type);
    };
    if (const auto [first, last] = std::minmax(viewport.from, viewport.to); first != last)
        draw.fill({xOf(first), band.top(), xOf(last) - xOf(first), m_pitch}, faded(theme.accent, 0.25));
}

void CodeScene::paintBreakpoint(const Painter& draw, const Row& row, const CodeViewport& viewport) const
{
    const bool isSet = m_listing.breakpoints && m_listing.breakpoints->contains(row.line);
    if (row.column > 0 || !m_listing.breakpoints || (!isSet && viewport.pointed != row.line) ||
        row.text.trimmed().isEmpty())
        return;
    const Theme& theme = draw.theme();
    draw.circle({m_body.left() + (m_listing.kind == Listing::Kind::Excerpt ? 8 : 1), row.place.center().y()},
                std::min(6.0, m_pitch * 0.3), isSet ? theme.danger : theme.card, QPen(theme.danger, 1.5));
    const QString remark = isSet ? Painter::tr("Play stops here") : Painter::tr("Click to stop here");
    const QRectF room = row.place.adjusted(Painter::width(row.text + "  ", m_type), 0, 0, 0);
    if ((m_listing.outcome.isEmpty() || !m_listing.present.contains(row.line)) &&
        Painter::width(remark, type::body) <= room.width())
        draw.text(room, Qt::AlignRight, remark, type::body, theme.muted);
}

void CodeScene::paintText(const Painter& draw, const Row& row) const
{
    const Theme& theme = draw.theme();
    const QString whole = textOf(row.line);
    const std::vector<QColor> colors = m_listing.kind == Listing::Kind::Output
                                           ? std::vector(whole.size(), theme.ink)
                                           : syntaxColorsOf(whole, theme);
    for (qsizetype from = 0, to = 0; from < row.text.size(); from = to) {
        while (to < row.text.size() && colors[row.column + to] == colors[row.column + from])
            ++to;
        draw.text(row.place.adjusted(Painter::width(row.text.left(from), m_type), 0, space::padding, 0),
                  Qt::AlignLeft, row.text.mid(from, to - from), m_type, colors[row.column + from]);
    }
    if (m_listing.kind != Listing::Kind::Excerpt && row.column == 0)
        draw.text({m_body.left() - 8, row.place.top(), m_gutter - 2, m_pitch}, Qt::AlignRight,
                  QString::number(row.line + 1), lineNumberType, theme.muted);
    if (row.line != m_listing.blamed.value_or(m_listing.present.value(m_listing.present.size() - 1, -1)) ||
        row.column + row.text.size() < whole.size())
        return;
    const QRectF room = row.place.adjusted(Painter::width(row.text + "  ", m_type), 0, 0, 0);
    const qreal smallest = type::caption.size;
    const Type type = Painter::fitting(m_listing.outcome,
                                       type::strong.sized(std::max(smallest, std::round(m_type.size * 0.78))),
                                       room.width(), smallest);
    if (Painter::width(m_listing.outcome, type) <= room.width())
        draw.text(room, Qt::AlignRight, m_listing.outcome, type,
                  m_listing.isOutcomeGood ? theme.success : theme.danger);
}

void CodeScene::paint(const Painter& draw, const CodeViewport& viewport) const
{
    const int last = lastTop();
    const int top = std::min(viewport.top, last);
    for (const Row& row : rowsFrom(top)) {
        paintMarks(draw, row, viewport);
        paintBreakpoint(draw, row, viewport);
        paintText(draw, row);
    }
    if (last > 0) {
        const qreal length = std::max(20.0, m_body.height() * (lineCount() - last) / lineCount());
        draw.rounded({m_body.right() + 4, m_body.top() + (m_body.height() - length) * top / last, 4, length},
                     2, draw.theme().faint);
    }
}

} // namespace queenscope
