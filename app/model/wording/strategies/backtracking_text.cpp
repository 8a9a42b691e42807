#include "app/model/wording/strategy_text.h"

namespace queenscope {
namespace {

Code backtrackingCode(const Search& search)
{
    const RowLoop loop(search);
    return withLoopBody({{"solve(row):", Role::Entry},
                         {"  if " + loop.pastLastRow + ": report the board; return", Role::Report},
                         {"  for column in " + loop.columns + ":"},
                         {"    if collides(row, column): continue", Role::Reject}},
                        "row, column", "solve(" + loop.nextRow + ")");
}

} // namespace

StrategyText backtrackingText()
{
    return {.title = StrategyText::tr("Backtracking"),
            .summary = StrategyText::tr(
                "It tests each square of a row in turn, and goes back when a row has no safe one."),
            .factsTitle = StrategyText::tr("Collision lists"),
            .code = backtrackingCode,
            .rule = StrategyText::tr("Rows are filled from the top, each with its leftmost safe square not "
                                     "yet tried. If there is none, the last queen is taken back."),
            .hasContinuations = true};
}

} // namespace queenscope
