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
    forkJoin(squares.size(), [&](std::size_t i) {
        children[i] = known.child(i);
        if (!children[i].isComplete() && !allowance.isUsedUp())
            children[i] = countTable(path.child(squares[i]), children[i], allowance);
    });
    return known.withChildren(path.ownTotals(path.depth()), std::move(children));
}

} // namespace queenscope
