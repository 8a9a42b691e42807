#include "app/base/wording/narrator.h"
#include "app/base/wording/words.h"

namespace queenscope {
namespace {

CodeLines backtrackingCode(const Search& search, Numbering numbering)
{
    const RowLoop loop(search, numbering);
    return withLoopBody({{"solve(row):", Role::Entry},
                         {"  if " + loop.pastLastRow + ": report the board; return", Role::Report},
                         {"  for column in " + loop.columns + ":"},
                         {"    if collides(row, column): continue", Role::Test}},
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

CodeLines continuationCode(const Search& search, Numbering numbering)
{
    const RowLoop loop(search, numbering);
    const bool ascending = search.order == Order::Ascending;
    const QString collides = search.problem.blocked().empty() ? "collides" : "unusable";
    return {{"solve(row, qs, k):", Role::Entry},
            {"  if " + loop.pastLastRow + ": return (qs, k)", Role::Report},
            {QString("  try(row, %1, qs, k)").arg(ascending ? loop.first : loop.last)},
            {"try(row, col, qs, k):"},
            {QString("  if col %1: return k()").arg(ascending ? "> " + loop.last : "< " + loop.first),
             Role::Return},
            {QString("  rest = () => try(row, col %1 1, qs, k)").arg(ascending ? "+" : "-"), Role::Remove},
            {"  if " + collides + "(row, col, qs): return rest()", Role::Test},
            {"  more = qs + [(row, col)]", Role::Place},
            {"  solve(" + loop.nextRow + ", more, rest)", Role::Call}};
}

std::vector<CallText> continuationChain(const Snapshot& snapshot, bool inRuby, Numbering numbering)
{
    if (snapshot.calls.empty())
        return {};
    const bool ascending = snapshot.search.order == Order::Ascending;
    const QString closure = inRuby ? "= -> { %1 }" : "= () => %1";
    std::vector<CallText> chain{{"k0", closure.arg(inRuby ? ":done" : "done"), {}}};
    QStringList queens;
    for (const Call& call : snapshot.calls) {
        const QString outer = 'k' + QString::number(chain.size() - 1);
        if (!call.line) {
            chain.push_back({Narrator::tr("now"),
                             QString(inRuby ? "return [queens, %1]" : "return (qs, %1)").arg(outer),
                             {}});
            continue;
        }
        const int column = call.at ? call.at->column + (ascending ? 1 : -1) : ascending ? 1 : snapshot.size();
        const QString rest = QString("try(%1, %2, %3)")
                                 .arg(numbering.of(call.line->index))
                                 .arg(numbering.of(column))
                                 .arg(inRuby ? '[' + queens.join(", ") + "], " + outer : outer);
        if (call.at)
            queens << QString::number(numbering.of(call.at->column));
        chain.push_back(&call == &snapshot.calls.back()
                            ? CallText{Narrator::tr("next"), rest, {}}
                            : CallText{'k' + QString::number(chain.size()), closure.arg(rest), {}});
    }
    return chain;
}

} // namespace queenscope
