#pragma once

#include "core/board/collisions.h"

#include <functional>

namespace queenscope {

/// Looks for solutions that a call has left behind. All its searches share one budget, so that judging a
/// large board takes seconds at most.
class LostSolutionFinder {
public:
    using IsLost = std::function<bool(const Board&)>;

    /// One that has `queens`, who are at peace, has none of `tried`, and passes `isLost`.
    std::optional<Board> find(int size, std::span<const Square> queens, std::span<const Square> tried,
                              const IsLost& isLost);
    /// Whether the budget ran out at some time.
    [[nodiscard]] bool hasGivenUp() const { return m_hasGivenUp; }

private:
    bool extend(const Collisions& taken);

    int m_size = 0;
    std::vector<Square> m_queens;
    /// By row, and by column.
    std::array<std::array<Mask, maxSize>, 2> m_tried{};
    const IsLost* m_isLost = nullptr;
    std::int64_t m_nodesLeft = 20'000'000;
    bool m_hasGivenUp = false;
};

} // namespace queenscope
