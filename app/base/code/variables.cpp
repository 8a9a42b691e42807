#include "app/base/code/variables.h"

#include "app/base/wording/words.h"

namespace queenscope {
namespace {

QString bracketed(const std::vector<int>& numbers)
{
    QStringList items;
    for (const int number : numbers)
        items << QString::number(number);
    return '[' + items.join(", ") + ']';
}

QString columnsIn(Mask mask)
{
    std::vector<int> columns;
    for (; mask != 0; mask = withoutFirst(mask))
        columns.push_back(firstPosition(mask) - 1);
    return bracketed(columns);
}

/// Column 0 is the highest bit, so the digits read like the board.
QString bitsOf(Mask mask, int size)
{
    QString bits = "0b";
    for (int column = 1; column <= size; ++column)
        bits += hasBit(mask, column) ? '1' : '0';
    return bits;
}

/// What each empty row has left, once these queens stand.
QString domainsOf(const Search& search, std::span<const Square> queens)
{
    constexpr qsizetype longest = 200; // far more than a panel is wide
    QStringList domains;
    qsizetype length = 0;
    Path path(search);
    for (const Square queen : queens)
        path.push(queen);
    const Facts facts = path.rules().explain(path, {});
    for (const auto& [row, open] : std::get<OpeningFacts>(facts).lines) {
        if (length >= longest)
            break;
        domains << QString("%1: %2").arg(row.index - 1).arg(columnsIn(open));
        length += domains.last().size();
    }
    return '{' + domains.join(", ") + (length < longest ? "}" : ", …}");
}

/// What a call is given, once these queens stand.
QString argument(const QString& parameter, std::span<const Square> queens, const Search& search)
{
    const int size = search.problem.size();
    const Collisions taken(queens);
    // The diagonals shift once more after the last row, which is off the board.
    const auto diagonals = [&](int direction) {
        Mask mask = 0;
        for (const Square queen : queens) {
            if (const int column =
                    queen.column + direction * (static_cast<int>(queens.size()) + 1 - queen.row);
                column >= 1 && column <= size)
                mask |= bitAt(column);
        }
        return bitsOf(mask, size);
    };
    if (parameter == "row")
        return QString::number(queens.size());
    if (parameter == "unused")
        return columnsIn(firstBits(size) & ~taken.taken(Axis::Column));
    if (parameter == "domains")
        return domainsOf(search, queens);
    return parameter == "cols" ? bitsOf(taken.taken(Axis::Column), size)
                               : diagonals(parameter == "plus" ? -1 : 1);
}

} // namespace

std::vector<CallText> callsOf(const Program& program, const Snapshot& snapshot)
{
    const QStringList& parameters = program.parameters();
    std::vector<CallText> texts;
    for (const Call& call : snapshot.calls) {
        QStringList arguments;
        for (const QString& parameter : parameters) {
            // All calls share the one list of queens, which is shown by itself.
            arguments << (parameter == "queens"
                              ? parameter
                              : parameter + '=' +
                                    argument(parameter, std::span(snapshot.queens).first(texts.size()),
                                             snapshot.search));
        }
        CallText text = Narrator({.first = 0}).restOf(call);
        text.name = "solve(" + arguments.join(", ") + ')';
        if (call.at && parameters.contains("cols"))
            text.at = "bit = " + bitsOf(bitAt(call.at->column), snapshot.size());
        else if (call.at)
            text.at = (parameters.contains("row") ? QString() : QString("row = %1, ").arg(call.at->row - 1)) +
                      QString("col = %1").arg(call.at->column - 1);
        if (snapshot.phase == Phase::Unwinding)
            text.rest = text.briefRest =
                &call == &snapshot.calls.back()
                    ? Narrator::tr("returns %1")
                          .arg(program.language() == CodeLanguage::Python ? "True" : "true")
                    : QString();
        texts.push_back(text);
    }
    return texts;
}

QString queensOf(const Snapshot& snapshot)
{
    // Where rows are filled in any order, the list has a place for each.
    std::vector<int> columns(
        rulesOf(snapshot.search.strategy).fillsTightestRow ? snapshot.size() : snapshot.queens.size(), -1);
    for (const Square queen : snapshot.queens)
        columns.at(queen.row - 1) = queen.column - 1;
    return "queens = " + bracketed(columns);
}

QString outcomeOf(const Program& program, const Snapshot& snapshot)
{
    const auto truth = [&](bool value) -> QString {
        const QString word = value ? "true" : "false";
        return program.language() == CodeLanguage::Python ? Words::capitalised(word) : word;
    };
    if (snapshot.phase == Phase::Unwinding && snapshot.workingLine())
        return Narrator::tr("%1 is %2").arg(QString("solve(%1)").arg(snapshot.calls.size()), truth(true));
    if (snapshot.phase != Phase::Testing && snapshot.event.kind != EventKind::Reject)
        return {};
    const QString test = program.language() == CodeLanguage::Ruby ? "safe?(…, %1, %2)" : "safe(%1, %2)";
    return Narrator::tr("%1 is %2")
        .arg(test.arg(snapshot.event.square.row - 1).arg(snapshot.event.square.column - 1),
             truth(snapshot.phase == Phase::Testing));
}

} // namespace queenscope
