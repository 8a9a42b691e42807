#include "core/seek/count_table.h"

#include "core/count/fork_join.h"

namespace queenscope {

TotalsTable countTable(const Path& path, const TotalsTable& known, Allowance& allowance)
{
    if (known.isComplete() || allowance.isUsedUp())
        return known;
    if (known.children().empty()) {
        const Attempt attempt = countPiece(path);
        allowance.spend(attempt.spent);
        if (attempt.piece)
            return TotalsTable(attempt.piece->totals);
    }
    const std::vector<Square> squares = path.children(path.depth());
    std::vector<TotalsTable> children(squares.size());
    const auto countChild = [&](std::size_t i) {
        children[i] = known.child(i);
        if (!children[i].isComplete() && !allowance.isUsedUp())
            children[i] = countTable(path.child(squares[i]), children[i], allowance);
    };
    // A few milliseconds' work is the window's own, which must not wait for a worker that has lost its core.
    if (constexpr Effort brief = 10'000'000; allowance.limit() < brief) {
        for (std::size_t i = 0; i < squares.size(); ++i)
            countChild(i);
    } else {
        forkJoin(squares.size(), countChild);
    }
    return known.withChildren(path.ownTotals(path.depth()), std::move(children));
}

} // namespace queenscope
