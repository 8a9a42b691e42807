// The searches that watch the empty lines, and give up as soon as one has no open square.

#include "core/search/cursor.h"
#include "core/search/strategies/domains.h"
#include "core/search/strategies/strategies.h"

namespace queenscope {
namespace {

enum class Watch : std::uint8_t { Rows, RowsAndColumns };
enum class Pick : std::uint8_t { NextRow, Tightest };

template <Watch Watched, typename Visit>
void forEachWatchedLine(const Path& path, Visit visit)
{
    for (Mask rest = path.emptyLines(Axis::Row); rest != 0; rest = withoutFirst(rest))
        visit(Line{Axis::Row, firstPosition(rest)});
    if constexpr (Watched == Watch::RowsAndColumns) {
        for (Mask rest = path.emptyLines(Axis::Column); rest != 0; rest = withoutFirst(rest))
            visit(Line{Axis::Column, firstPosition(rest)});
    }
}

template <Watch Watched, Pick Picked>
Node expandLookAhead(const Path& path)
{
    if (path.queensLeft() == 0)
        return Node::concluding(Verdict::Solution);
    Line tightest;
    int fewest = maxSize + 1;
    forEachWatchedLine<Watched>(path, [&](Line line) {
        if (const int count = bitCount(path.open(line)); count < fewest) {
            fewest = count;
            tightest = line;
        }
    });
    if (fewest == 0)
        return Node::concluding(Verdict::LineRanOut, tightest);
    const Line line = Picked == Pick::Tightest ? tightest : path.firstEmptyRow();
    return Node::placing(line, path.open(line));
}

template <Watch Watched>
Facts explainLookAhead(const Path& path, Square /*lastTried*/)
{
    const Collisions taken(path.onBoard(path.queens()));
    OpeningFacts facts;
    forEachWatchedLine<Watched>(path, [&](Line turned) {
        const Line line = path.onBoard(turned);
        facts.lines.push_back({line, path.search().problem.vacant(line) & ~taken.crossing(line)});
    });
    if (path.queensLeft() > 0)
        facts.chosen = path.onBoard(path.node().line);
    return facts;
}

Count forwardChecks(const Cursor& cursor)
{
    const Path& path = cursor.path();
    return cursor.kind() == EventKind::Place ? Domains(path, path.depth() - 1).add(path.queen(path.depth()))
                                             : 0;
}

int squaresRuledOut(const Path& path, int depth, Square square)
{
    int count = 0;
    for (Mask rest = firstBits(path.size()) & ~path.collisions(depth).taken(Axis::Row) & ~bitAt(square.row);
         rest != 0; rest = withoutFirst(rest))
        count += bitCount(path.open(depth, {Axis::Row, firstPosition(rest)}) &
                          attackedIn(firstPosition(rest), square));
    return count;
}

Facts explainCosts(const Path& path, Square lastTried)
{
    auto facts = std::get<OpeningFacts>(explainLookAhead<Watch::Rows>(path, lastTried));
    for (const Square square : path.choices(path.depth()))
        facts.costs.push_back({path.onBoard(square), squaresRuledOut(path, path.depth(), square)});
    return facts;
}

/// Where a call has a choice, it checks each candidate against every open square of the other rows.
Count checksWithCosts(const Cursor& cursor)
{
    const Path& path = cursor.path();
    const int candidates = bitCount(path.node().open);
    if (candidates < 2 || (cursor.kind() != EventKind::Place))
        return forwardChecks(cursor);
    int others = -candidates;
    for (const Mask open : Domains(path, path.depth()).open)
        others += bitCount(open);
    return forwardChecks(cursor) + static_cast<Count>(candidates * others);
}

/// Watching columns spoils the mirror image, because a tie between columns goes to the left one.
template <Watch Watched, Pick Picked>
constexpr Rules lookingAhead(std::string_view name)
{
    return {.name = name,
            .idea = Idea::LookAhead,
            .expand = expandLookAhead<Watched, Picked>,
            .explain = explainLookAhead<Watched>,
            .checks = forwardChecks,
            .countedAs = Picked == Pick::NextRow  ? LookAhead::NextRow
                         : Watched == Watch::Rows ? LookAhead::TightestRow
                                                  : LookAhead::TightestLine,
            .findsInDictionaryOrder = Picked == Pick::NextRow,
            .fillsTightestRow = Picked == Pick::Tightest && Watched == Watch::Rows,
            .mirrors = Watched == Watch::Rows};
}

} // namespace

constexpr Rules forwardCheckingRules = lookingAhead<Watch::Rows, Pick::NextRow>("forward-checking");
constexpr Rules fewestFirstRules = lookingAhead<Watch::Rows, Pick::Tightest>("fewest-first");
constexpr Rules leastConstrainingRules{.name = "least-constraining",
                                       .idea = Idea::LookAhead,
                                       .expand = expandLookAhead<Watch::Rows, Pick::Tightest>,
                                       .explain = explainCosts,
                                       .checks = checksWithCosts,
                                       .cost = squaresRuledOut,
                                       .countedAs = LookAhead::TightestRow,
                                       .fillsTightestRow = true,
                                       .weight = 3};
constexpr Rules exactCoverRules = lookingAhead<Watch::RowsAndColumns, Pick::Tightest>("exact-cover");

} // namespace queenscope
