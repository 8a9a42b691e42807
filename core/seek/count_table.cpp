#include "core/seek/count_table.h"

#include "core/base/fork_join.h"

namespace queenscope {

TotalsTable countTable(const Path& path, const TotalsTable& known, EffortBudget& budget)
{
    if (known.isComplete() || budget.isUsedUp())
        return known;
    if (known.children().empty()) {
        const Attempt attempt = countPiece(path);
        budget.spend(attempt.spent);
        if (attempt.piece)
            return TotalsTable(attempt.piece->totals);
    }
    const std::vector<Square> squares = path.children(path.depth());
    std::vector<TotalsTable> children(squares.size());
    const auto countChild = [&](std::size_t i) {
        children[i] = known.child(i);
        if (!children[i].isComplete() && !budget.isUsedUp())
            children[i] = countTable(path.child(squares[i]), children[i], budget);
    };
    // A few milliseconds' work is the window's own, which must not wait for a worker that has lost its core.
    if (constexpr Effort brief = 10'000'000; budget.limit() < brief) {
        for (std::size_t i = 0; i < squares.size(); ++i)
            countChild(i);
    } else {
        forkJoin(squares.size(), countChild);
    }
    return withChildTables(path, path.depth(), known, std::move(children));
}

TotalsTable withChildTables(const Path& path, int depth, const TotalsTable& known,
                            std::vector<TotalsTable> children)
{
    Totals own = path.ownTotals(depth);
    const Node& node = path.node(depth);
    for (int i = 0;
         path.rules().jumpsAfter != nullptr && i < std::ssize(children) && children[i].isComplete(); ++i) {
        if (const Square child = node.line.at(nthPosition(node.open, i)); path.jumpsAfter(depth, child)) {
            own = path.ownTotalsUpTo(depth, child);
            children.resize(own.places);
        }
    }
    return known.withChildren(own, std::move(children));
}

} // namespace queenscope
