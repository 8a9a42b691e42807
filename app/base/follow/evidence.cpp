#include "app/base/follow/followed.h"

#include <QRegularExpression>
#include <QSet>

namespace queenscope {
namespace {

bool namesQueens(const QString& text)
{
    // In the languages that courses are most often taught in; as in `solveNQ`; or as the mark on a board, but
    // not as one card or letter in a list of them.
    static const QRegularExpression name(
        "(?<![,[][\"']|, [\"'])queen|reina|rainha|regin[ae]|hetman|koningin|vezir|ферз|皇后|クイーン|퀸|[♛♕]|"
        "(?<![a-z])(dames?|damen|reines?)(?![a-z])|"
        "(?-i)(?<![A-Z])NQ|(?<![,[]|, )[\"'] ?Q ?[\"']",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(name);
}

/// The pairs of names that are both added and subtracted, such as `col row` for `row + col` beside `row -
/// col`.
QSet<QString> addedAndSubtracted(const QString& code)
{
    static const QRegularExpression sum(R"((?<![\w.])(?=([^\W\d]\w*+) *([-+]) *\(?([^\W\d]\w*+)(?![(\[.])))");
    std::array<QSet<QString>, 2> pairs;
    for (const QRegularExpressionMatch& match : sum.globalMatch(code)) {
        QStringList names{match.captured(1), match.captured(3)};
        names.sort();
        pairs.at(match.captured(2) == "+" ? 0 : 1).insert(names.join(' '));
    }
    return pairs[0].intersect(pairs[1]);
}

} // namespace

Evidence evidenceIn(const StudentProgram& program)
{
    static const QRegularExpression otherComment(R"(//[^\n]*|/\*[\s\S]*?\*/)");
    static const QRegularExpression comment(R"("{3}[\s\S]*?"{3}|'{3}[\s\S]*?'{3}|(?<!["'])#.*)");
    // `abs(c - col) == row - r`
    static const QRegularExpression distances(
        R"(abs *\([^\n()]{1,40}-[^\n()]{1,40}\) *[=!]= *(\w*abs *)?\(?[\w.\[\]()]{1,40} *- *[^\W\d])");
    // The same without the `abs`, or with less after it, or a mask that is shifted both ways.
    static const QRegularExpression likeDiagonals(
        R"((?i)diag|[\w\]] *- *[^\W\d][\w.\[\]]{0,40}\)? *[=!]= *\(?[\w.\[\]()]{1,40} *- *[^\W\d]|)"
        R"(abs *\([^\n]{1,40}-[^\n]{1,40}\) *([=!]= *[^\W\d]|in|not in)|<< *1\b[\s\S]{0,200}>> *1\b|>> *1\b[\s\S]{0,200}<< *1\b)");

    static const QRegularExpression otherPuzzle("(?<![a-z])(bishop|knight|rook|king|maze|sudoku|magic|latin)",
                                                QRegularExpression::CaseInsensitiveOption);

    QString code;
    for (const ProgramFile& file : program.files)
        code +=
            QString(file.text).remove(program.language == ProgramLanguage::Python ? comment : otherComment);
    if (!namesQueens(code) && code.contains(otherPuzzle))
        return Evidence::None;
    const QSet<QString> pairs = addedAndSubtracted(code);
    if (namesQueens(code) || code.contains(distances) || pairs.intersects({"c r", "col row", "column row"}))
        return Evidence::Strong;
    return namesQueens(program.files.front().name) || code.contains(likeDiagonals) || !pairs.isEmpty()
               ? Evidence::Weak
               : Evidence::None;
}

QString otherRuleIn(const QString& source)
{
    // Or a number of queens that is not N, or diagonals that wrap round.
    static const QRegularExpression rule(
        "(?i)(?<![a-z])(knight|springer|caballo|cavalier|amazon|super.?(queen|dame|reina)|toroid|torus|"
        "(?<!#|# |pragma )region|linkedin|(?<!-)wall(?=s?(?![a-z]|.?(clock|time))))|"
        R"(\bk *= *([2-9]|int\(input)|\([a-z]+ *- *[a-z]+( *\+ *n)?\) *% *n\b)");
    static const QRegularExpression rook("(?i)(?<![a-z])(rook|turm|türme|torre)");
    static const QRegularExpression bishop("(?i)(?<![a-z])(bishop|läufer|alfil)");
    // A queen may be explained as a rook and a bishop.
    const bool hasOnePiece = source.contains(rook) != source.contains(bishop);
    return hasOnePiece ? rook.match(source).captured() + bishop.match(source).captured()
                       : rule.match(source).captured();
}

bool speaksOfBlocking(const QString& source)
{
    static const QRegularExpression words(
        R"((?i)blocked|forbidden|reserved(?<!rights reserved)|obstacle|banned|bloquead|prohibid|gesperrt|(?<![a-z])holes?\b|\] *[=!]= *["'][*#]["'])");
    return source.contains(words);
}

} // namespace queenscope
