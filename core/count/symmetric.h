#pragma once

#include "core/count/solutions.h"

// Solutions that a half or quarter turn leaves unchanged. Each queen brings her images with her, so there are
// so few that they can be searched for directly.
namespace queenscope {

/// A board that is kept unchanged by a turn: `Rotate180` or `RotateRight`.
class TurnedBoard {
public:
    TurnedBoard(const Problem& problem, Transform turn) : m_problem(&problem), m_turn(turn) {}

    /// Adds a queen and her images, unless she is there already. If that fails, the board is of no further
    /// use.
    [[nodiscard]] bool add(Square queen);
    [[nodiscard]] bool add(std::span<const Square> queens);

    /// The columns that a row can have: its queen's, or else the open ones.
    [[nodiscard]] Mask choices(int row) const;
    /// The ways to complete it. Too few if the budget runs out.
    [[nodiscard]] Count completions(NodeBudget& budget) const;

private:
    const Problem* m_problem;
    Transform m_turn;
    Collisions m_taken;
    Columns m_columns;
};

/// Numbers of solutions and of families, by symmetry class.
struct ClassCounts {
    std::array<Count, allSymmetryClasses.size()> solutions{};
    std::array<Count, allSymmetryClasses.size()> families{};

    [[nodiscard]] Count allSolutions() const;
    [[nodiscard]] Count allFamilies() const;
    ClassCounts& operator+=(const ClassCounts& other);
    friend bool operator==(const ClassCounts&, const ClassCounts&) = default;
};

/// How many boards a family of this class has, under a problem's symmetries.
int familySize(SymmetryClass symmetry, TransformSet group);

/// Sorts into classes the `total` solutions that have all of `queens`, each standing for `weight`. Together
/// with the solutions that they stand for, they must make up whole families.
ClassCounts classify(const Problem& problem, TransformSet group, std::span<const Square> queens, Count total,
                     Count weight, NodeBudget& budget);

} // namespace queenscope
