#include "app/lesson/note_text.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>

#include <map>

namespace queenscope {

namespace {

NoteBlock readPlainNote(const QString& text)
{
    // A block's first line may name a language, which is passed over.
    static const QRegularExpression code(R"((?|^```[\w+#]* *\n(.*?)\n``` *$|(?<!`)`([^`\n]+)`))",
                                         QRegularExpression::MultilineOption |
                                             QRegularExpression::DotMatchesEverythingOption);
    std::vector<NotePiece> pieces;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : code.globalMatch(text)) {
        pieces.push_back({text.mid(done, match.capturedStart() - done)});
        pieces.push_back({match.captured(1), true});
        done = match.capturedEnd();
    }
    pieces.push_back({text.mid(done)});
    std::erase(pieces, NotePiece());
    return {pieces};
}

/// Qt 6.4 forgets the number that a list starts from. So each item is found again in the text, by its first
/// word.
class ItemNumbers {
public:
    explicit ItemNumbers(QString typed) : m_rest(std::move(typed)) {}

    /// Items must be given in order.
    int of(const QTextBlock& item)
    {
        static const QRegularExpression word(R"(\w+)", QRegularExpression::UseUnicodePropertiesOption);
        const QRegularExpressionMatch typed =
            QRegularExpression(R"((?m)^[ >*+-]*(\d{1,9})[.)] .*?)" + word.match(item.text()).captured())
                .match(m_rest);
        if (typed.hasMatch())
            m_rest.remove(0, typed.capturedEnd());
        const QTextList* list = item.textList();
        const int first = typed.hasMatch() ? typed.captured(1).toInt() : 1;
        return m_firsts.try_emplace(list, first).first->second + list->itemNumber(item);
    }

private:
    QString m_rest;
    std::map<const QTextList*, int> m_firsts;
};

NoteBlock blockOf(const QTextBlock& block, ItemNumbers& numbers)
{
    static const QRegularExpression harmless("^(https?://|mailto:)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QTextList* list = block.textList();
    NoteBlock own{{}, list != nullptr ? list->format().indent() : block.blockFormat().indent()};
    if (list != nullptr)
        own.bullet = list->format().style() == QTextListFormat::ListDecimal
                         ? QString::number(numbers.of(block)) + '.'
                         : "•";
    const bool isCode = block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
    for (auto part = block.begin(); !part.atEnd(); ++part) {
        const QTextCharFormat format = part.fragment().charFormat();
        own.pieces.push_back({format.isImageFormat() ? format.stringProperty(QTextFormat::ImageAltText)
                                                     : part.fragment().text(),
                              isCode || format.fontFixedPitch(), format.fontItalic(),
                              format.fontWeight() > QFont::Medium,
                              format.anchorHref().contains(harmless) ? format.anchorHref() : QString()});
    }
    if (isCode && !own.pieces.empty() && own.pieces.back().text.endsWith("  "))
        own.pieces.back().text.chop(2);
    return own;
}

} // namespace

std::vector<NoteBlock> readNote(const QString& typed, bool isMarkdown)
{
    QString text = typed.trimmed().remove('\r').replace('\t', "    ");
    if (text.isEmpty())
        return {};
    if (!isMarkdown)
        return {readPlainNote(text)};
    // It is never laid out, so it loads nothing. Two spaces keep a line break.
    QTextDocument document;
    document.setMarkdown(text.replace('\n', "  \n"),
                         QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectCommonMark) |
                             QTextDocument::MarkdownNoHTML);
    std::vector<NoteBlock> blocks;
    ItemNumbers numbers(text);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        blocks.push_back(blockOf(block, numbers));
    return blocks;
}

QString wordsOfNote(const QString& typed, bool isMarkdown)
{
    QStringList lines;
    for (const NoteBlock& block : readNote(typed, isMarkdown)) {
        QString& line = lines.emplace_back(block.bullet.isEmpty() ? QString() : block.bullet + ' ');
        for (const NotePiece& piece : block.pieces)
            line += piece.text;
    }
    return lines.join('\n');
}

} // namespace queenscope
