#include "app/pages/marking/intake/web_text.h"

#include <QHash>
#include <QRegularExpression>

namespace queenscope {

namespace {

QString withoutEntities(const QString& text)
{
    static const QRegularExpression entity(R"(&(?:#(\d{1,7})|#[xX]([[:xdigit:]]{1,6})|(\w{2,8}));)");
    static const QHash<QString, QString> named{
        {"nbsp", " "},  {"ensp", " "},  {"emsp", " "},   {"amp", "&"},   {"lt", "<"},     {"gt", ">"},
        {"quot", "\""}, {"apos", "'"},  {"middot", "·"}, {"bull", "•"},  {"minus", "−"},  {"ndash", "–"},
        {"mdash", "—"}, {"times", "×"}, {"lsquo", "'"},  {"rsquo", "'"}, {"ldquo", "\""}, {"rdquo", "\""}};
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : entity.globalMatch(text)) {
        const char32_t code = match.captured(1).toUInt() + match.captured(2).toUInt(nullptr, 16);
        plain += text.mid(done, match.capturedStart() - done) +
                 (code > 0 ? QString::fromUcs4(&code, 1) : named.value(match.captured(3), match.captured()));
        done = match.capturedEnd();
    }
    return plain.append(text.mid(done)).replace(QChar::Nbsp, ' ');
}

} // namespace

bool isHtml(const QString& text)
{
    static const QRegularExpression start(
        R"(^\s*<(!doctype html|\?xml|html|head|meta|body|div|p|pre|span|table|[ou]l)[\s>])",
        QRegularExpression::CaseInsensitiveOption);
    return text.left(1000).contains(start);
}

QString textOfHtml(QString html)
{
    static const QRegularExpression unseen(
        R"((?is)<!--.*?(-->|\z)|<(head|title|script|style|h1)\b.*?(</\2\s*>|\z))");
    static const QRegularExpression tag(R"(<(/?)([a-zA-Z][a-zA-Z0-9]*+|[!?])[^<>]*+>)");
    static const QRegularExpression keepsLines(R"(white-space:\s*pre)");
    static const QRegularExpression spaces(R"([ \t\r\n]+)");
    static const QStringList blocks{"p",  "div", "pre", "li",         "tr",  "table",
                                    "h2", "h3",  "h4",  "blockquote", "body"};
    const bool isAllPre = html.contains(keepsLines);
    html.remove(unseen) += "</body>";
    QString text;
    qsizetype done = 0;
    bool isInPre = false;
    bool isInCell = false;
    for (const QRegularExpressionMatch& match : tag.globalMatch(html)) {
        QString words = html.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const bool startsLine = text.isEmpty() || text.endsWith('\n');
        if (!isInPre && (!isAllPre || words.trimmed().isEmpty()) &&
            words.replace(spaces, " ").startsWith(' ') && startsLine)
            words.remove(0, 1);
        text += withoutEntities(words);
        const QString name = match.captured(2).toLower();
        const bool opens = match.captured(1).isEmpty();
        isInPre = name == "pre" ? opens : isInPre;
        const bool isCell = name == "td" || name == "th";
        isInCell = isCell ? opens : isInCell && name != "tr";
        if (isCell)
            text += ' ';
        else if (name == "br" ||
                 (blocks.contains(name) && !isInCell && !text.isEmpty() && !text.endsWith('\n')))
            text += '\n';
    }
    return text;
}

} // namespace queenscope
