#include "app/paint/watch/code_scene.h"

#include "app/model/code/variables.h"

#include <QRegularExpression>

namespace queenscope {

std::vector<QColor> syntaxColorsOf(const QString& line, const Theme& theme)
{
    // A later rule wins.
    static const std::array<std::pair<QRegularExpression, QColor Theme::*>, 5> rules{{
        {QRegularExpression(
             R"(\b(solve|safe|prune|revise|ruled_out|attackers|any_attack|try|collides|place|remove)\??(?=\())"),
         &Theme::accent},
        {QRegularExpression(
             R"(\b(def|class|import|from|yield|break|if|elif|else|unless|for|while|in|do|end|return|continue|lambda|static|and|or|not)\b)"),
         &Theme::minus},
        {QRegularExpression(R"(\b(int|bool|boolean|void|list|Domains|None)\b)"), &Theme::success},
        {QRegularExpression(R"(\b(\d+|[Tt]rue|[Ff]alse)\b)"), &Theme::plus},
        {QRegularExpression(R"((#|//) .*)"), &Theme::muted},
    }};

    std::vector<QColor> colors(line.size(), theme.ink);
    for (const auto& [pattern, color] : rules) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(line))
            std::fill_n(colors.begin() + match.capturedStart(), match.capturedLength(), theme.*color);
    }
    return colors;
}

void paintCodeLine(const Painter& draw, const QRectF& row, const QString& text, Type type)
{
    const std::vector<QColor> colors = syntaxColorsOf(text, draw.theme());
    for (qsizetype from = 0, to = 0; from < text.size(); from = to) {
        while (to < text.size() && colors[to] == colors[from])
            ++to;
        if (const QRectF rest = row.adjusted(Painter::width(text.left(from), type), 0, 1, 0);
            rest.width() > type.size / 2)
            draw.text(rest, Qt::AlignLeft, text.mid(from, to - from), type, colors[from]);
    }
}

void paintLitLine(const Painter& draw, const QRectF& line, bool current, qreal markWidth)
{
    const Theme& theme = draw.theme();
    draw.fill(line, current ? theme.markerWash : mix(theme.card, theme.markerWash, 0.45));
    if (current)
        draw.fill({line.topLeft(), QSizeF(markWidth, line.height())}, theme.marker);
}

void paintOutcome(const Painter& draw, const QRectF& room, const WatchModel& model, qreal codeSize,
                  qreal smallest)
{
    const QString outcome = model.program() ? outcomeOf(*model.program(), model.snapshot()) : QString();
    const Type type = Painter::fitting(
        outcome, type::strong.sized(std::max(smallest, std::round(codeSize * 0.78))), room.width(), smallest);
    if (Painter::width(outcome, type) <= room.width())
        draw.text(room, Qt::AlignRight, outcome, type,
                  model.snapshot().event.kind == EventKind::Reject ? draw.theme().danger
                                                                   : draw.theme().success);
}

void paintCodeCard(const Painter& draw, const QRectF& box, const WatchModel& model)
{
    draw.card(box, Painter::tr("Code"));
    const QRectF body = cardBody(box);
    const CodeLines code = model.code();
    const QList<int> lit = model.litLines(code);
    const auto count = static_cast<int>(code.size());
    const qreal pitch = std::clamp(body.height() / count, 14.0, 32.0);
    Type type = type::code.sized(std::floor(std::min(22.0, pitch / 1.2)));
    for (const CodeLine& line : code)
        type = Painter::fitting(line.text, type, body.width(), 10);

    const int room = std::min(count, qFloor(body.height() / pitch + 0.01));
    const int first = lit.isEmpty() ? 0 : std::clamp(lit.last() - room / 2, 0, count - room);
    for (int i = first; i < first + room; ++i) {
        const QRectF row(body.left(), body.top() + (i - first) * pitch, body.width(), pitch);
        if (lit.contains(i))
            paintLitLine(draw, {box.left() + 1, row.top(), box.width() - 2, pitch},
                         code[i].role == code[lit.last()].role, 4);
        const QString& text = code[i].text;
        paintCodeLine(draw, row, text, type);
        if (!lit.isEmpty() && i == lit.last())
            paintOutcome(draw, row.adjusted(Painter::width(text + "  ", type), 0, 0, 0), model, type.size,
                         type::caption.size);
    }
}

} // namespace queenscope
