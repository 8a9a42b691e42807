#pragma once

#include "core/board/rings.h"
#include "core/count/prefix.h"
#include "core/count/symmetric.h"

// The ways of counting that a course teaches. They are kept plain, to be read and to check the fast counter.
namespace queenscope {

enum class Method : std::uint8_t { Fast, Bitboard, Layers, VectorCopy, ArrayCopy, Cactus };

inline constexpr auto allMethods = allUpTo<Method::Cactus>();

std::string_view name(Method method);

/// Plain masks, row by row, in dictionary order. It counts the solutions, and reports each if there is a
/// sink. Too few if the budget runs out.
Count bitboardSearch(const Rows& rows, Columns standing, NodeBudget& budget, const SolutionSink* sink);

/// Is given one solution, and how many it stands for.
using FamilySink = std::function<void(const Columns&, int)>;

/// A board that is filled ring by ring for as long as that breaks symmetry.
class RingBoard {
public:
    explicit RingBoard(const Problem& problem, const Prefix& prefix = {});

    /// The squares to try next. Nothing if this is a solution.
    [[nodiscard]] std::optional<std::vector<Square>> choices() const;
    /// Completes the rings, and then searches by brute force. Returns the sum of the families' sizes.
    Count search(NodeBudget& budget, const FamilySink* sink) const;

private:
    [[nodiscard]] RingBoard with(Square queen) const;

    const Problem* m_problem;
    int m_groupSize;
    std::vector<Square> m_queens;
    RingStep m_step;
};

/// The plain recursion, with a task for each child, summed through a reducer. `keeping` is one of the last
/// three methods. The sink is called from any thread.
Count spawningSearch(Method keeping, const Rows& rows, const Columns& standing, const std::stop_token& stop,
                     const SolutionSink* sink);

} // namespace queenscope
