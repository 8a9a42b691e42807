#include "app/model/wording/strategy_text.h"

namespace queenscope {

StrategyText textOf(Strategy strategy)
{
    constexpr std::array<StrategyText (*)(), allStrategies.size()> table{
        anySquaresText,      onePerRowText,   permutationsText, backtrackingText, bitboardText,
        forwardCheckingText, fewestFirstText, exactCoverText,   layersText,
    };
    return table.at(static_cast<std::size_t>(strategy))();
}

RowLoop::RowLoop(const Search& search)
{
    const bool ascending = search.order == Order::Ascending;
    pastLastRow = ascending ? "row > N" : "row < 1";
    columns = ascending ? "1..N" : "N..1";
    nextRow = ascending ? "row + 1" : "row - 1";
    if (!search.problem.blocked().empty())
        columns += " unless blocked";
    if (!search.problem.givens().empty())
        nextRow = "next empty row";
}

Code withLoopBody(Code head, const QString& square, const QString& call)
{
    head.push_back({"    place(" + square + ")", Role::Place});
    for (const QString& line : call.split('\n'))
        head.push_back({"    " + line, Role::Call});
    head.push_back({"    remove(" + square + ")", Role::Remove});
    head.push_back({"  return", Role::Return});
    return head;
}

} // namespace queenscope
