#include "app/base/wording/numbering.h"

#include "app/base/wording/words.h"
#include "core/notation/write.h"

#include <QRegularExpression>

namespace queenscope {

namespace {

/// `table` is a list such as `row>column;column>row`. A capital stays one.
QString exchanged(const QString& text, const QString& table)
{
    QHash<QString, QString> words;
    for (const QString& pair : table.split(';'))
        words.insert(pair.section('>', 0, 0), pair.section('>', 1));
    const QRegularExpression any(R"((?<![\w\\%])()" + words.keys().join('|') + R"()\b)",
                                 QRegularExpression::CaseInsensitiveOption |
                                     QRegularExpression::UseUnicodePropertiesOption);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : any.globalMatch(text)) {
        const QString other = words.value(match.captured().toLower());
        result += text.mid(done, match.capturedStart() - done) +
                  (match.captured().front().isUpper() ? Words::capitalised(other) : other);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

const QString englishExchanges = "row>column;rows>columns;column>row;columns>rows;col>row;cols>rows;from the "
                                 "left>from the top;from the right>from the bottom";

} // namespace

Transform Numbering::onBoard(Transform transform) const
{
    return byColumns ? compose(compose(Transform::ReflectDiagonal, transform), Transform::ReflectDiagonal)
                     : transform;
}

QString Numbering::worded(const QString& text) const
{
    //: The words that are exchanged when the board is filled column by column. Include an article if it
    //: changes too.
    return byColumns
               ? exchanged(text, englishExchanges + ';' +
                                     Words::tr("row>column;rows>columns;column>row;columns>rows;col>row"))
               : text;
}

QString Numbering::coded(const QString& line) const
{
    static const QRegularExpression comment(R"(# |// |"{3})");
    const qsizetype end = line.contains(comment) ? line.indexOf(comment) : line.size();
    return byColumns ? exchanged(line.left(end), "row>col;col>row;rows>cols;cols>rows;columns>rows;r>c;c>r") +
                           exchanged(line.mid(end), englishExchanges)
                     : line;
}

QString Numbering::square(Square square) const
{
    return Words::tr("row %1, column %2").arg(of(square.row)).arg(of(square.column));
}

QString Numbering::pair(Square square) const
{
    return QString::fromUtf8(toText(onBoard(square)));
}

QString Numbering::board(const Board& board) const
{
    const bool byRow = plainestFormat(board) == BoardFormat::Columns;
    QStringList parts(byRow ? board.size() : 0, ".");
    for (const Square queen : board.queens()) {
        if (byRow)
            parts[queen.row - 1] = QString::number(of(queen.column));
        else
            parts << pair(queen);
    }
    return parts.join(' ');
}

QString Numbering::line(Line line) const
{
    return (line.axis == Axis::Row ? Words::tr("row %1") : Words::tr("column %1")).arg(of(line.index));
}

QString Numbering::sharedLine(const Attack& attack) const
{
    if (!namesDiagonals && (attack.along == Along::DiagPlus || attack.along == Along::DiagMinus))
        return Words::tr("a diagonal");
    // Two minus signs in a row would look like a slip.
    if (attack.along == Along::DiagMinus && attack.queen.diagMinus() < 0)
        return Words::tr("Diag− = %1").arg(withSign(attack.queen.diagMinus()));
    return pick(attack.along, Words::tr("row %1"), Words::tr("column %1"), Words::tr("Diag+ %1"),
                Words::tr("Diag− %1"))
        .arg(withSign(lineNumber(of(attack.queen), attack.along)));
}

QString Numbering::clashes(std::span<const Attack> attacks) const
{
    const Attack& last = attacks.back();
    const QString text = Words::tr("The queens on %1 and %2 share %3.")
                             .arg(square(last.queen), square(last.target), sharedLine(last));
    return attacks.size() == 1 ? text
                               : text + ' ' +
                                     Words::tr("%Ln more (pair attacks|pairs attack).", nullptr,
                                               static_cast<int>(attacks.size()) - 1);
}

QString Numbering::position(const Board& board, const QString& sentence) const
{
    QStringList queens;
    for (const Square queen : board.queens())
        queens << pair(queen);
    return queens.isEmpty() ? Words::tr("No queens. %1").arg(sentence)
                            : Words::tr("Queens: %1. %2").arg(queens.join(' '), sentence);
}

} // namespace queenscope
