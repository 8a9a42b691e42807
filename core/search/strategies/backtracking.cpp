// Tests every square of the next row, and rejects the attacked ones.

#include "core/search/checks.h"
#include "core/search/strategies/strategies.h"

namespace queenscope {
namespace {

Node expandBacktracking(const Path& path)
{
    if (path.queensLeft() == 0)
        return Node::concluding(Verdict::Solution);
    const Line row = path.firstEmptyRow();
    return Node::testing(row, path.problem().vacant(row), path.open(row));
}

Facts explainBacktracking(const Path& /*path*/, Square /*lastTried*/)
{
    return CollisionFacts{};
}

} // namespace

constexpr Rules backtrackingRules{.name = "backtracking",
                                  .idea = Idea::TestEachSquare,
                                  .expand = expandBacktracking,
                                  .explain = explainBacktracking,
                                  .checks = checksOfCandidate,
                                  .findsInDictionaryOrder = true,
                                  .triesBlindly = true,
                                  .rowByRow = true,
                                  .testsEverySquare = true,
                                  .mirrors = true};

} // namespace queenscope
