#include "core/search/checks.h"

namespace queenscope {

std::optional<Count> countChecks(const Search& search, const Progress& progress)
{
    if (rulesOf(search.strategy).checks == nullptr)
        return std::nullopt;
    Count checks = 0;
    for (Cursor cursor(search); stepCountingChecks(cursor, checks);) {
        if (cursor.step() % 4096 == 0 && progress && !progress(cursor.fractionDone()))
            return std::nullopt;
    }
    return checks;
}

Count checksOfCandidate(const Cursor& cursor)
{
    const Path& path = cursor.path();
    if (cursor.kind() == EventKind::Place)
        return path.problem().givens().size() + static_cast<Count>(path.depth()) - 1;
    Count checks = 0;
    const auto attacks = [&](Square queen) {
        ++checks;
        return sharedLine(queen, cursor.lastTried()).has_value();
    };
    if (cursor.kind() == EventKind::Reject && std::ranges::none_of(path.problem().givens(), attacks)) {
        for (int depth = 1; !attacks(path.queen(depth)); ++depth) {
        }
    }
    return checks;
}

Count checksOfFullBoard(const Cursor& cursor)
{
    if (cursor.kind() != EventKind::Fail && cursor.kind() != EventKind::Solution)
        return 0;
    const std::vector<Square> queens = cursor.path().queens();
    Count checks = 0;
    for (auto queen = queens.begin(); queen != queens.end(); ++queen) {
        if (std::any_of(queens.begin(), queen, [&](Square earlier) {
                ++checks;
                return sharedLine(earlier, *queen).has_value();
            }))
            break;
    }
    return checks;
}

} // namespace queenscope
