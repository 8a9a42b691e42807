#include "core/count/methods/textbook.h"

namespace queenscope {
namespace {

struct MaskSearch {
    const Rows& rows;
    Columns board;
    NodeBudget& budget;
    const SolutionSink* sink = nullptr;

    Count below(int depth, RowMasks masks)
    {
        if (depth == rows.count) {
            if (sink != nullptr)
                (*sink)(board);
            return 1;
        }
        // Near the leaves, a subtree is over sooner than the budget could be asked.
        const bool asksBudget = rows.count - depth > 9;
        const int gap = depth + 1 < rows.count ? rows.gapAfter(depth) : 0;
        Count found = 0;
        for (Mask open = rows.rows[depth].open & ~masks.attacked(); open != 0; open = withoutFirst(open)) {
            if (asksBudget && !budget.allows(1))
                break;
            if (sink != nullptr)
                board.set({rows.rows[depth].index, firstPosition(open)});
            found += below(depth + 1, masks.after(open & (~open + 1), gap));
        }
        return found;
    }
};

} // namespace

Count bitboardSearch(const Rows& rows, Columns standing, NodeBudget& budget, const SolutionSink* sink)
{
    return MaskSearch{rows, standing, budget, sink}.below(0, {});
}

} // namespace queenscope
