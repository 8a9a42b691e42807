#include "app/model/wording/words.h"

#include "core/notation/write.h"

namespace queenscope {

Numbering& Numbering::current()
{
    thread_local Numbering numbering;
    return numbering;
}

QString Words::solutions(Count count)
{
    return tr("%1 solution(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Words::families(Count count)
{
    return tr("%1 famil(y|ies)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Words::ordinal(Count count)
{
    const Count last = count % 100 / 10 == 1 ? 0 : count % 10;
    return std::array{tr("%1th"), tr("%1st"), tr("%1nd"), tr("%1rd")}
        .at(last <= 3 ? last : 0)
        .arg(grouped(count));
}

QString Words::capitalised(QString text)
{
    return text.replace(0, 1, text.left(1).toUpper());
}

QString Words::longWait(std::optional<double> seconds)
{
    return seconds > 60 ? tr("About %1 left.").arg(roughDuration(*seconds)) : QString();
}

QString Words::list(const QStringList& items)
{
    if (items.size() < 2)
        return items.value(0);
    return tr("%1 and %2").arg(items.first(items.size() - 1).join(tr(", ")), items.last());
}

QString Words::square(Square square)
{
    return tr("row %1, column %2").arg(shown(square.row)).arg(shown(square.column));
}

QString Words::pair(Square square)
{
    return QString::fromUtf8(toText(shown(square)));
}

QString Words::board(const Board& board)
{
    const bool byRow = plainestFormat(board) == BoardFormat::Columns;
    QStringList parts(byRow ? board.size() : 0, ".");
    for (const Square queen : board.queens()) {
        if (byRow)
            parts[queen.row - 1] = QString::number(shown(queen.column));
        else
            parts << pair(queen);
    }
    return parts.join(' ');
}

QString Words::line(Line line)
{
    return (line.axis == Axis::Row ? tr("row %1") : tr("column %1")).arg(shown(line.index));
}

QString Words::sharedLine(const Attack& attack)
{
    if (!Numbering::current().namesDiagonals &&
        (attack.along == Along::DiagPlus || attack.along == Along::DiagMinus))
        return tr("a diagonal");
    // Two minus signs in a row would look like a slip.
    if (attack.along == Along::DiagMinus && attack.queen.diagMinus() < 0)
        return tr("Diag− = %1").arg(withSign(attack.queen.diagMinus()));
    return std::array{tr("row %1"), tr("column %1"), tr("Diag+ %1"), tr("Diag− %1")}
        .at(static_cast<std::size_t>(attack.along))
        .arg(withSign(lineNumber(shown(attack.queen), attack.along)));
}

QString Words::clashes(std::span<const Attack> attacks)
{
    const Attack& last = attacks.back();
    const QString text = tr("The queens on %1 and %2 share %3.")
                             .arg(square(last.queen), square(last.target), sharedLine(last));
    return attacks.size() == 1 ? text
                               : text + ' ' +
                                     tr("%Ln more (pair attacks|pairs attack).", nullptr,
                                        static_cast<int>(attacks.size()) - 1);
}

QString Words::position(const Board& board, const QString& sentence)
{
    QStringList queens;
    for (const Square queen : board.queens())
        queens << pair(queen);
    return queens.isEmpty() ? tr("No queens. %1").arg(sentence)
                            : tr("Queens: %1. %2").arg(queens.join(' '), sentence);
}

QString Words::moved(Transform transform)
{
    return std::array{tr("as it is"),
                      tr("turned 90° right"),
                      tr("turned 180°"),
                      tr("turned 90° left"),
                      tr("reflected left to right"),
                      tr("reflected top to bottom"),
                      tr("reflected in the main diagonal"),
                      tr("reflected in the other diagonal")}
        .at(static_cast<std::size_t>(transform));
}

QString Words::symmetries(TransformSet set)
{
    if (set == TransformSet::all())
        return tr("all eight symmetries");
    if (set.contains(Transform::RotateRight))
        return tr("the quarter turn");
    QStringList names;
    for (const auto& [transform, text] :
         {std::pair{Transform::Rotate180, tr("the half turn")},
          {Transform::ReflectColumns, tr("the left–right mirror")},
          {Transform::ReflectRows, tr("the top–bottom mirror")},
          {Transform::ReflectDiagonal, tr("the main diagonal’s mirror")},
          {Transform::ReflectAntidiagonal, tr("the other diagonal’s mirror")}}) {
        if (set.contains(transform))
            names << text;
    }
    return names.isEmpty() ? tr("no symmetry") : list(names);
}

} // namespace queenscope
