#include "core/base/fork_join.h"
#include "core/count/methods/textbook.h"

#include <memory>

// One recursion, and three ways to keep the placed queens where parallel children cannot disturb each other.
// Each has `allOf(test)` over its queens, and `branch(row)`, whose `with(column)` is a child's board.
namespace queenscope {
namespace {

/// Every child gets a std::vector of its own.
struct VectorBoard {
    std::vector<Square> queens;

    template <typename Test>
    [[nodiscard]] bool allOf(Test test) const
    {
        return std::ranges::all_of(queens, test);
    }

    struct Branch {
        const VectorBoard& parent;

        [[nodiscard]] VectorBoard with(std::size_t /*child*/, Square queen) const
        {
            VectorBoard copy;
            copy.queens.reserve(parent.queens.size() + 1);
            copy.queens = parent.queens;
            copy.queens.push_back(queen);
            return copy;
        }
    };
    [[nodiscard]] Branch branch(std::size_t /*children*/) const { return {*this}; }
};

/// Every call allocates one array, with a slice for each child's copy.
struct ArrayBoard {
    std::span<const Square> queens;

    template <typename Test>
    [[nodiscard]] bool allOf(Test test) const
    {
        return std::ranges::all_of(queens, test);
    }

    struct Branch {
        std::span<const Square> parent;
        std::vector<Square> copies;

        [[nodiscard]] ArrayBoard with(std::size_t child, Square queen)
        {
            const std::span copy = std::span(copies).subspan(child * (parent.size() + 1), parent.size() + 1);
            *std::ranges::copy(parent, copy.begin()).out = queen;
            return {copy};
        }
    };
    [[nodiscard]] Branch branch(std::size_t children) const
    {
        return {queens, std::vector<Square>(children * (queens.size() + 1))};
    }
};

/// Nothing is copied: a child holds its own queen and points to its parent, whose frame outlives it.
struct CactusBoard {
    Square queen;
    const CactusBoard* parent = nullptr;

    template <typename Test>
    [[nodiscard]] bool allOf(Test test) const
    {
        for (const CactusBoard* frame = this; frame->parent != nullptr; frame = frame->parent) {
            if (!test(frame->queen))
                return false;
        }
        return true;
    }

    struct Branch {
        const CactusBoard* parent;

        [[nodiscard]] CactusBoard with(std::size_t /*child*/, Square square) const
        {
            return {square, parent};
        }
    };
    [[nodiscard]] Branch branch(std::size_t /*children*/) const { return {this}; }
};

struct SpawningSearch {
    const Rows& rows;
    const Columns& standing;
    const std::stop_token& stop;
    const SolutionSink* sink;

    template <typename Placed>
    void report(const Placed& placed) const
    {
        Columns board = standing;
        const auto copy = [&](Square queen) {
            board.set(queen);
            return true;
        };
        if (placed.allOf(copy))
            (*sink)(board);
    }

    template <typename Placed>
    [[nodiscard]] Count below(const Placed& placed, int depth) const
    {
        if (depth == rows.count) {
            if (sink != nullptr)
                report(placed);
            return 1;
        }
        const int row = rows.rows[depth].index;
        Mask safe = 0;
        for (Mask rest = rows.rows[depth].open; rest != 0; rest = withoutFirst(rest)) {
            const int column = firstPosition(rest);
            if (placed.allOf([&](Square queen) {
                    return queen.column != column && std::abs(queen.column - column) != row - queen.row;
                }))
                safe |= bitAt(column);
        }
        if (safe == 0 || stop.stop_requested())
            return 0;
        const auto children = static_cast<std::size_t>(bitCount(safe));
        auto branch = placed.branch(children);
        const auto spawned = [&](std::size_t child) {
            return below(branch.with(child, {row, nthPosition(safe, static_cast<int>(child))}), depth + 1);
        };
        return forkSum(children, std::cref(spawned));
    }
};

} // namespace

Count spawningSearch(Method keeping, const Rows& rows, const Columns& standing, const std::stop_token& stop,
                     const SolutionSink* sink)
{
    const SpawningSearch search{rows, standing, stop, sink};
    if (keeping == Method::VectorCopy)
        return search.below(VectorBoard(), 0);
    return keeping == Method::ArrayCopy ? search.below(ArrayBoard(), 0) : search.below(CactusBoard(), 0);
}

} // namespace queenscope
