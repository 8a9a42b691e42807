// Reads the next row's open squares off three masks, so it never tests an attacked one.

#include "core/search/path.h"
#include "core/search/strategies/strategies.h"

namespace queenscope {
namespace {

Node expandBitboard(const Path& path)
{
    if (path.queensLeft() == 0)
        return Node::concluding(Verdict::Solution);
    const Line row = path.firstEmptyRow();
    return Node::placing(row, path.open(row));
}

Facts explainBitboard(const Path& path, Square /*lastTried*/)
{
    const Collisions taken(path.onBoard(path.queens()));
    const Mask board = firstBits(path.size());
    const auto masksOf = [&](Line row) {
        return MaskFacts::Masks{row.index, taken.taken(Axis::Column), taken.onDiagPlus(row) & board,
                                taken.onDiagMinus(row) & board};
    };
    MaskFacts facts;
    if (path.depth() > 0)
        facts.previous = masksOf(path.onBoard(path.node(path.depth() - 1).line));
    if (path.queensLeft() > 0) {
        const Line row = path.onBoard(path.node().line);
        facts.current = masksOf(row);
        facts.open = path.search().problem.vacant(row) & ~taken.crossing(row);
    }
    return facts;
}

} // namespace

constexpr Rules bitboardRules{.name = "bitboard",
                              .idea = Idea::TestEachSquare,
                              .expand = expandBitboard,
                              .explain = explainBitboard,
                              .findsInDictionaryOrder = true,
                              .rowByRow = true,
                              .mirrors = true};

} // namespace queenscope
