#include "app/base/wording/spoken_words.h"

#include "app/base/wording/words.h"
#include "core/base/overloaded.h"

namespace queenscope {
namespace {

QString spokenPositions(Mask mask, Numbering numbering)
{
    QStringList positions;
    for (; mask != 0; mask = withoutFirst(mask))
        positions << QString::number(numbering.of(firstPosition(mask)));
    return positions.isEmpty() ? SpokenWords::tr("none") : positions.join(' ');
}

QStringList spokenCollisions(const Snapshot& snapshot, Numbering numbering)
{
    QStringList lists{SpokenWords::tr("Columns:"), SpokenWords::tr("Diag+:"), SpokenWords::tr("Diag−:")};
    for (const Square queen : snapshot.queens) {
        lists[0] += ' ' + QString::number(numbering.of(queen.column));
        lists[1] += ' ' + QString::number(numbering.of(queen).diagPlus());
        lists[2] += ' ' + QString::number(queen.diagMinus());
    }
    return lists;
}

QStringList spokenConflicts(const ConflictFacts& facts, Numbering numbering)
{
    QStringList lines;
    for (const Attack& attack : facts.conflicts)
        lines << numbering.clashes({&attack, 1});
    return lines.isEmpty() ? QStringList(SpokenWords::tr("No conflict has been seen.")) : lines;
}

QStringList spokenMasks(const MaskFacts& facts, int size, Numbering numbering)
{
    if (!facts.current)
        return {SpokenWords::tr("The board is full.")};
    const auto line = [=](const char* name, Mask mask) {
        return SpokenWords::tr("Set in %1: %2").arg(name, spokenPositions(mask & firstBits(size), numbering));
    };
    return {line("cols", facts.current->columns), line("plus", facts.current->diagPlus),
            line("minus", facts.current->diagMinus)};
}

QStringList spokenOpenings(const OpeningFacts& facts, Numbering numbering)
{
    QStringList lines;
    for (const auto& [line, open] : facts.lines)
        lines
            << SpokenWords::tr("Open in %1: %2").arg(numbering.line(line), spokenPositions(open, numbering));
    for (const auto& [square, ruledOut] : facts.costs)
        lines << SpokenWords::tr("A queen on %1 would rule out %n square(s).", nullptr, ruledOut)
                     .arg(numbering.square(square));
    return lines;
}

QStringList spokenBlame(const BlameFacts& facts, Numbering numbering)
{
    QStringList lines;
    for (const auto& [row, blamed] : facts.sets)
        lines << SpokenWords::tr("Row %1 blames these rows: %2")
                     .arg(numbering.of(row))
                     .arg(spokenPositions(blamed, numbering));
    return lines;
}

} // namespace

QString SpokenWords::square(Square square, const Problem& problem, std::span<const Square> queens) const
{
    std::vector<Square> others(queens.begin(), queens.end());
    const bool holdsQueen = std::erase(others, square) > 0;
    const QString content = problem.isGiven(square) && holdsQueen ? tr("given queen")
                            : holdsQueen                          ? tr("queen")
                            : problem.isBlocked(square)           ? tr("blocked")
                                                                  : tr("empty");
    QStringList attackers;
    for (const Attack& attack : attacksOn(square, others))
        attackers << tr("%1 along %2").arg(m_numbering.square(attack.queen), m_numbering.sharedLine(attack));
    return m_numbering.worded(
        attackers.isEmpty()
            ? tr("%1: %2, not attacked").arg(Words::capitalised(m_numbering.square(square)), content)
            : tr("%1: %2, attacked from %3")
                  .arg(Words::capitalised(m_numbering.square(square)), content, Words::list(attackers)));
}

QString SpokenWords::node(const TreeNode& node) const
{
    if (node.depth == 0)
        return tr("The start of the search");
    QString state = pick(node.state, tr("on the present path"), tr("finished"), tr("rejected"),
                         tr("still to try"), tr("and %n more square(s)", nullptr, node.omitted));
    if (node.state == TreeNode::State::Finished && node.totals)
        state = tr("finished, with %1").arg(Words::solutions(node.totals->solutions));
    return tr("%1: %2, at depth %3")
        .arg(Words::capitalised(m_numbering.worded(m_numbering.square(node.onBoard))), state)
        .arg(node.depth);
}

QStringList SpokenWords::facts(const Snapshot& snapshot) const
{
    return std::visit(
        Overloaded{[&](const CollisionFacts&) { return spokenCollisions(snapshot, m_numbering); },
                   [&](const MaskFacts& facts) { return spokenMasks(facts, snapshot.size(), m_numbering); },
                   [&](const ConflictFacts& facts) { return spokenConflicts(facts, m_numbering); },
                   [&](const OpeningFacts& facts) { return spokenOpenings(facts, m_numbering); },
                   [&](const BlameFacts& facts) { return spokenBlame(facts, m_numbering); },
                   [](const RingFacts& facts) {
                       return QStringList(tr("Still unbroken: %1").arg(Words::symmetries(facts.unbroken)));
                   }},
        snapshot.facts);
}

} // namespace queenscope
