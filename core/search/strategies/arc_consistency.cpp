#include "core/search/cursor.h"
#include "core/search/strategies/domains.h"
#include "core/search/strategies/strategies.h"

#include <utility>

namespace queenscope {
namespace {

// Strikes out every square that would leave some other row nothing, again and again, and then fills the next
// row.

/// By one queen. So a row with more squares left cannot be emptied by her.
constexpr int mostAttackedInARow = 3;

/// The squares of `row` that attack all that another row has left.
Mask unsupportedBy(int other, int row, const Domains& domains)
{
    Mask squares = bitCount(domains.open[other]) > mostAttackedInARow ? 0 : domains.open[row];
    for (Mask rest = domains.open[other]; rest != 0 && squares != 0; rest = withoutFirst(rest))
        squares &= attackedIn(row, {other, firstPosition(rest)});
    return squares;
}

/// Calls `revise(row, other, struck)` for each pair of rows, before it strikes, until a whole pass strikes
/// nothing. It passes over rows with more than `widest` squares. Returns the row that runs out, or 0.
template <typename Revise>
int propagate(Domains& domains, int widest, Revise revise)
{
    for (Mask rest = domains.rows; rest != 0; rest = withoutFirst(rest)) {
        if (domains.open[firstPosition(rest)] == 0)
            return firstPosition(rest);
    }
    for (bool changed = true; std::exchange(changed, false);) {
        for (Mask others = domains.rows; others != 0; others = withoutFirst(others)) {
            const int other = firstPosition(others);
            for (Mask rest = bitCount(domains.open[other]) > widest ? 0 : domains.rows & ~bitAt(other);
                 rest != 0; rest = withoutFirst(rest)) {
                const int row = firstPosition(rest);
                const Mask struck = unsupportedBy(other, row, domains);
                revise(row, other, struck);
                changed = changed || struck != 0;
                domains.open[row] &= ~struck;
                if (domains.open[row] == 0)
                    return row;
            }
        }
    }
    return 0;
}

int propagate(Domains& domains)
{
    return propagate(domains, mostAttackedInARow, [](int, int, Mask) {});
}

/// What the caller had left, without the squares that the last queen attacks.
Domains domainsToRevise(const Path& path)
{
    Domains domains(path, path.depth());
    if (path.depth() > 0) {
        Domains callers(path, path.depth() - 1);
        propagate(callers);
        std::ranges::transform(domains.open, callers.open, domains.open.begin(), std::bit_and());
    }
    return domains;
}

Node expandConsistent(const Path& path)
{
    if (path.queensLeft() == 0)
        return Node::concluding(Verdict::Solution);
    Domains domains = domainsToRevise(path);
    if (const int row = propagate(domains); row != 0)
        return Node::concluding(Verdict::LineRanOut, {Axis::Row, row});
    return Node::placing(path.firstEmptyRow(), domains.open[path.firstEmptyRow().index]);
}

Facts explainRevisions(const Path& path, Square /*lastTried*/)
{
    OpeningFacts facts;
    Domains domains = domainsToRevise(path);
    propagate(domains, mostAttackedInARow, [&](int row, int other, Mask struck) {
        for (const Square square : squaresOf({Axis::Row, row}, struck))
            facts.revisions.push_back({path.onBoard(square), path.onBoard(Line{Axis::Row, other}).index});
    });
    for (Mask rest = domains.rows; rest != 0; rest = withoutFirst(rest)) {
        const Line row{Axis::Row, firstPosition(rest)};
        Mask& open = facts.lines.emplace_back(OpeningFacts::Opening{path.onBoard(row)}).open;
        for (const Square square : path.onBoard(squaresOf(row, domains.open[row.index])))
            open |= bitAt(square.column);
    }
    if (path.queensLeft() > 0)
        facts.chosen = path.onBoard(path.node().line);
    return facts;
}

/// Those of forward checking, and then for each square and each other row, as many as find it a square at
/// peace with it.
Count checksOfRevisions(const Cursor& cursor)
{
    if (cursor.kind() != EventKind::Place)
        return 0;
    const Path& path = cursor.path();
    Domains domains(path, path.depth() - 1);
    propagate(domains);
    Count checks = domains.add(path.queen(path.depth()));
    propagate(domains, maxSize, [&](int row, int other, Mask) {
        for (Mask rest = domains.open[row]; rest != 0; rest = withoutFirst(rest)) {
            const Mask support = domains.open[other] & ~attackedIn(other, {row, firstPosition(rest)});
            checks += static_cast<Count>(
                bitCount(domains.open[other] & firstBits(support == 0 ? maxSize : firstPosition(support))));
        }
    });
    return checks;
}

} // namespace

constexpr Rules arcConsistencyRules{.name = "arc-consistency",
                                    .idea = Idea::LookAhead,
                                    .expand = expandConsistent,
                                    .explain = explainRevisions,
                                    .checks = checksOfRevisions,
                                    .findsInDictionaryOrder = true,
                                    .mirrors = true,
                                    .revises = true,
                                    .weight = 8};

} // namespace queenscope
