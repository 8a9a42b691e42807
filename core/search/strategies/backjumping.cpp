#include "core/search/checks.h"
#include "core/search/strategies/conflict_sets.h"
#include "core/search/strategies/strategies.h"

namespace queenscope {
namespace {

// Backtracking, but a queen who is not to blame for what failed below her is taken back with her row left
// untried.

bool isBlameless(const Path& path, int depth, Square child)
{
    return !hasBit(blameBelow(path, depth, child), child.row);
}

Mask rowsOnBoard(const Path& path, Mask rows)
{
    Mask turned = 0;
    for (; rows != 0; rows = withoutFirst(rows))
        turned |= bitAt(path.onBoard(Line{Axis::Row, firstPosition(rows)}).index);
    return turned;
}

/// Of the call at `depth`, once it has finished with its first `columns` squares.
Mask conflictSetOf(const Path& path, int depth, int columns)
{
    const Node& node = path.node(depth);
    Mask blamed = blameForRejects(path, depth, node.tried & firstBits(columns));
    for (const Square child : squaresOf(node.line, node.open & firstBits(columns))) {
        const Mask below = blameBelow(path, depth, child);
        blamed = hasBit(below, child.row) ? blamed | below : below;
    }
    return blamed & path.collisions(depth).taken(Axis::Row);
}

/// If the search is in mid-jump or has just landed, now that the queen on `child` is taken back.
std::optional<BlameFacts::Jump> jumpThrough(const Path& path, Square child)
{
    Path origin = path.child(child);
    while (origin.jumpsAfter(origin.depth(), origin.choiceBefore({})))
        origin.push(origin.choiceBefore({}));
    const Mask blamed = blameBelow(path, path.depth(), child);
    if (origin.depth() == path.depth() + 1 && hasBit(blamed, child.row))
        return std::nullopt;
    const Mask movable = blamed & ~path.collisions(0).taken(Axis::Row);
    return BlameFacts::Jump{path.onBoard(origin.node().line).index,
                            movable == 0 ? 0 : path.onBoard(Line{Axis::Row, lastPosition(movable)}).index,
                            rowsOnBoard(path, blamed)};
}

Facts explainBlame(const Path& path, Square lastTried)
{
    BlameFacts facts;
    for (int depth = 0; depth <= path.depth() && path.node(depth).verdict == Verdict::None; ++depth) {
        const int finished = depth < path.depth() ? path.queen(depth + 1).column - 1 : lastTried.column;
        facts.sets.push_back({path.onBoard(path.node(depth).line).index,
                              rowsOnBoard(path, conflictSetOf(path, depth, finished))});
    }
    if (lastTried != Square{} && path.node().accepts(lastTried))
        facts.jump = jumpThrough(path, lastTried);
    return facts;
}

} // namespace

constexpr Rules backjumpingRules{.name = "backjumping",
                                 .idea = Idea::TestEachSquare,
                                 .expand = [](const Path& path) { return backtrackingRules.expand(path); },
                                 .explain = explainBlame,
                                 .checks = checksOfCandidate,
                                 .jumpsAfter = isBlameless,
                                 .findsInDictionaryOrder = true,
                                 .triesBlindly = true,
                                 .testsEverySquare = true,
                                 .weight = 4};

} // namespace queenscope
