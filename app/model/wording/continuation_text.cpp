#include "app/model/wording/continuation_text.h"

namespace queenscope {

Code continuationCode(const Search& search)
{
    const RowLoop loop(search);
    const bool ascending = search.order == Order::Ascending;
    const QString collides = search.problem.blocked().empty() ? "collides" : "unusable";
    return {{"solve(row, qs, k):", Role::Entry},
            {"  if " + loop.pastLastRow + ": return (qs, k)", Role::Report},
            {QString("  try(row, %1, qs, k)").arg(ascending ? "1" : "N")},
            {"try(row, col, qs, k):"},
            {QString("  if col %1: return k()").arg(ascending ? "> N" : "< 1"), Role::Return},
            {QString("  rest = () => try(row, col %1 1, qs, k)").arg(ascending ? "+" : "-"), Role::Remove},
            {"  if " + collides + "(row, col, qs): return rest()", Role::Reject},
            {"  more = qs + [(row, col)]", Role::Place},
            {"  solve(" + loop.nextRow + ", more, rest)", Role::Call}};
}

std::vector<CallText> continuationChain(const Snapshot& snapshot)
{
    if (snapshot.calls.empty())
        return {};
    const bool ascending = snapshot.search.order == Order::Ascending;
    std::vector<CallText> chain{{"k0", "= () => done", {}}};
    for (const Call& call : snapshot.calls) {
        const QString outer = 'k' + QString::number(chain.size() - 1);
        if (!call.line) {
            chain.push_back({Narrator::tr("now"), QString("return (qs, %1)").arg(outer), {}});
            continue;
        }
        const int column = call.at ? call.at->column + (ascending ? 1 : -1) : ascending ? 1 : snapshot.size();
        const QString rest = QString("try(%1, %2, %3)").arg(call.line->index).arg(column).arg(outer);
        chain.push_back(&call == &snapshot.calls.back()
                            ? CallText{Narrator::tr("next"), rest, {}}
                            : CallText{'k' + QString::number(chain.size()), "= () => " + rest, {}});
    }
    return chain;
}

} // namespace queenscope
