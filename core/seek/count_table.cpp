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
    return known.withChildren(path.ownTotals(path.depth()), std::move(children));
}

} // namespace queenscope
