#include "app/base/wording/strategy_text.h"

#include "app/base/wording/words.h"

namespace queenscope {

StrategyText textOf(Strategy strategy)
{
    switch (strategy) {
    case Strategy::AnySquares: return anySquaresText();
    case Strategy::OnePerRow: return onePerRowText();
    case Strategy::Permutations: return permutationsText();
    case Strategy::Backtracking: return backtrackingText();
    case Strategy::Bitboard: return bitboardText();
    case Strategy::ForwardChecking: return forwardCheckingText();
    case Strategy::FewestFirst: return fewestFirstText();
    case Strategy::Backjumping: return backjumpingText();
    case Strategy::LeastConstraining: return leastConstrainingText();
    case Strategy::ArcConsistency: return arcConsistencyText();
    case Strategy::ExactCover: return exactCoverText();
    case Strategy::Layers: return layersText();
    }
    return {};
}

QString titleOf(Idea idea)
{
    return pick(idea, StrategyText::tr("Test only full boards"), StrategyText::tr("Test each queen"),
                StrategyText::tr("Look ahead"), StrategyText::tr("Use symmetry"));
}

RowLoop::RowLoop(const Search& search, Numbering numbering)
{
    const bool ascending = search.order == Order::Ascending;
    const bool fromZero = numbering.first == 0;
    first = fromZero ? "0" : "1";
    last = fromZero ? "N - 1" : "N";
    pastLastRow = ascending ? "row > " + last : "row < " + first;
    columns = ascending ? first + ".." + last : last + ".." + first;
    nextRow = ascending ? "row + 1" : "row - 1";
    if (!search.problem.blocked().empty())
        columns += " unless blocked";
    if (!search.problem.givens().empty())
        nextRow = "next empty row";
}

CodeLines withLoopBody(CodeLines head, const QString& square, const QString& call)
{
    head.push_back({"    place(" + square + ")", Role::Place});
    for (const QString& line : call.split('\n'))
        head.push_back({"    " + line, Role::Call});
    head.push_back({"    remove(" + square + ")", Role::Remove});
    head.push_back({"  return", Role::Return});
    return head;
}

} // namespace queenscope
