#include "app/model/wording/spoken_words.h"

#include "app/model/wording/words.h"
#include "core/base/overloaded.h"

namespace queenscope {
namespace {

QString spokenPositions(Mask mask)
{
    QStringList positions;
    for (; mask != 0; mask = withoutFirst(mask))
        positions << QString::number(shown(firstPosition(mask)));
    return positions.isEmpty() ? SpokenWords::tr("none") : positions.join(' ');
}

QStringList spokenCollisions(const Snapshot& snapshot)
{
    QStringList lists{SpokenWords::tr("Columns:"), SpokenWords::tr("Diag+:"), SpokenWords::tr("Diag−:")};
    for (const Square queen : snapshot.queens) {
        lists[0] += ' ' + QString::number(shown(queen.column));
        lists[1] += ' ' + QString::number(shown(queen).diagPlus());
        lists[2] += ' ' + QString::number(queen.diagMinus());
    }
    return lists;
}

QStringList spokenConflicts(const ConflictFacts& facts)
{
    QStringList lines;
    for (const Attack& attack : facts.conflicts)
        lines << Words::clashes({&attack, 1});
    return lines.isEmpty() ? QStringList(SpokenWords::tr("No conflict has been seen.")) : lines;
}

QStringList spokenMasks(const MaskFacts& facts, int size)
{
    if (!facts.current)
        return {SpokenWords::tr("The board is full.")};
    const auto line = [size](const char* name, Mask mask) {
        return SpokenWords::tr("Set in %1: %2").arg(name, spokenPositions(mask & firstBits(size)));
    };
    return {line("cols", facts.current->columns), line("plus", facts.current->diagPlus),
            line("minus", facts.current->diagMinus)};
}

QStringList spokenOpenings(const OpeningFacts& facts)
{
    QStringList lines;
    for (const auto& [line, open] : facts.lines)
        lines << SpokenWords::tr("Open in %1: %2").arg(Words::line(line), spokenPositions(open));
    for (const auto& [square, ruledOut] : facts.costs)
        lines << SpokenWords::tr("A queen on %1 would rule out %n square(s).", nullptr, ruledOut)
                     .arg(Words::square(square));
    return lines;
}

QStringList spokenBlame(const BlameFacts& facts)
{
    QStringList lines;
    for (const auto& [row, blamed] : facts.sets)
        lines << SpokenWords::tr("Row %1 blames these rows: %2").arg(shown(row)).arg(spokenPositions(blamed));
    return lines;
}

} // namespace

QString SpokenWords::square(Square square, const Problem& problem, std::span<const Square> queens)
{
    std::vector<Square> others(queens.begin(), queens.end());
    const bool holdsQueen = std::erase(others, square) > 0;
    const QString content = problem.isGiven(square) && holdsQueen ? tr("given queen")
                            : holdsQueen                          ? tr("queen")
                            : problem.isBlocked(square)           ? tr("blocked")
                                                                  : tr("empty");
    QStringList attackers;
    for (const Attack& attack : attacksOn(square, others))
        attackers << tr("%1 along %2").arg(Words::square(attack.queen), Words::sharedLine(attack));
    return (attackers.isEmpty()
                ? tr("%1: %2, not attacked").arg(Words::capitalised(Words::square(square)), content)
                : tr("%1: %2, attacked from %3")
                      .arg(Words::capitalised(Words::square(square)), content, Words::list(attackers)));
}

QString SpokenWords::node(const TreeNode& node)
{
    if (node.depth == 0)
        return tr("The start of the search");
    QString state = std::array{tr("on the present path"), tr("finished"), tr("rejected"), tr("still to try"),
                               tr("and %n more square(s)", nullptr, node.omitted)}
                        .at(static_cast<std::size_t>(node.state));
    if (node.state == TreeNode::State::Finished && node.totals)
        state = tr("finished, with %1").arg(Words::solutions(node.totals->solutions));
    return tr("%1: %2, at depth %3")
        .arg(Words::capitalised(Words::square(node.onBoard)), state)
        .arg(node.depth);
}

QStringList SpokenWords::facts(const Snapshot& snapshot)
{
    return std::visit(Overloaded{[&](const CollisionFacts&) { return spokenCollisions(snapshot); },
                                 [&](const MaskFacts& facts) { return spokenMasks(facts, snapshot.size()); },
                                 [](const ConflictFacts& facts) { return spokenConflicts(facts); },
                                 [](const OpeningFacts& facts) { return spokenOpenings(facts); },
                                 [](const BlameFacts& facts) { return spokenBlame(facts); },
                                 [](const RingFacts& facts) {
                                     return QStringList(
                                         tr("Still unbroken: %1").arg(Words::symmetries(facts.unbroken)));
                                 }},
                      snapshot.facts);
}

} // namespace queenscope
