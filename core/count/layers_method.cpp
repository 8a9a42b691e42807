#include "core/count/textbook.h"

namespace queenscope {

Count layersSearch(Path& path, Leash& leash, const FamilySink* sink)
{
    const Node node = path.node();
    if (node.verdict == Verdict::EarlierImage || !leash.allows(1))
        return 0;
    // Each symmetry that the rings have broken doubles the family.
    const int size = path.group().size() / node.symmetries.size();
    if (node.symmetries.size() == 1 || node.verdict == Verdict::Solution) {
        const SolutionSink report = [&](const Columns& solution) { (*sink)(solution, size); };
        return static_cast<Count>(size) * bitboardSearch({path.problem(), path.collisions()},
                                                         Columns(path.queens()), leash,
                                                         sink != nullptr ? &report : nullptr);
    }
    Count found = 0;
    for (Square square = path.choiceAfter({}); square != Square{}; square = path.choiceAfter(square)) {
        path.push(square);
        found += layersSearch(path, leash, sink);
        path.pop();
    }
    return found;
}

} // namespace queenscope
