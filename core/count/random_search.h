#pragma once

#include "core/base/random.h"
#include "core/count/solutions.h"

// What can be had of a problem that is too large to count: one solution, and its size roughly. Both branch on
// the tightest line.
namespace queenscope {

/// Some queens that a turn leaves unchanged, and the squares that they leave open.
class PartialBoard {
public:
    /// With the identity, any board will do. Nothing if the queens and their images are not at peace.
    static std::optional<PartialBoard> of(const Problem& problem, std::span<const Square> queens,
                                          Transform turn);

    [[nodiscard]] const Columns& columns() const { return m_columns; }
    [[nodiscard]] bool isFull() const { return m_rows.count == 0; }
    /// One of these is in every solution. It must not be full.
    [[nodiscard]] std::vector<Square> choices() const { return tightestLine(m_rows); }
    /// With one more queen, and her images. Nothing if their squares are not open.
    [[nodiscard]] std::optional<PartialBoard> with(Square queen) const;

private:
    PartialBoard(const Problem& problem, Transform turn) : m_rows(problem, Collisions()), m_turn(turn) {}

    Rows m_rows;
    Columns m_columns;
    Transform m_turn;
};

/// Tries the squares in a random order, until `accept` takes a solution. Returns whether it did. If not, and
/// the budget has not run out, there is none that it would take.
bool searchAtRandom(const PartialBoard& board, Random& random, NodeBudget& budget,
                    const std::function<bool(const Columns&)>& accept);

struct RoughSize {
    double solutions = 0;
    double nodes = 0;
};

/// Knuth's estimate, but the probes go down together, and at each depth are dealt out anew over all their
/// children. One alone nearly always ends in a dead end; these crowd into the boards that are still alive.
RoughSize roughSizeOf(const PartialBoard& board, int probes);

/// Enough to foretell a wait within a small factor, and few enough to do so in tenths of a second.
inline constexpr int forecastProbes = 300;
/// About what one of a `RoughSize`'s nodes takes to search without a vector kernel.
inline constexpr double nanosecondsPerTightestNode = 300;

} // namespace queenscope
