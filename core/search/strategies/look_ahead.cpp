// The three searches that watch the empty lines, and give up as soon as one has no open square.

#include "core/search/path.h"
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
Facts explainLookAhead(const Path& path)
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

/// Watching columns spoils the mirror image, because a tie between columns goes to the left one.
template <Watch Watched, Pick Picked>
constexpr Rules lookingAhead(std::string_view name)
{
    return {.name = name,
            .idea = Idea::LookAhead,
            .expand = expandLookAhead<Watched, Picked>,
            .explain = explainLookAhead<Watched>,
            .findsInDictionaryOrder = Picked == Pick::NextRow,
            .fillsTightestRow = Picked == Pick::Tightest && Watched == Watch::Rows,
            .mirrors = Watched == Watch::Rows};
}

} // namespace

constexpr Rules forwardCheckingRules = lookingAhead<Watch::Rows, Pick::NextRow>("forward-checking");
constexpr Rules fewestFirstRules = lookingAhead<Watch::Rows, Pick::Tightest>("fewest-first");
constexpr Rules exactCoverRules = lookingAhead<Watch::RowsAndColumns, Pick::Tightest>("exact-cover");

} // namespace queenscope
