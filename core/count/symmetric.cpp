#include "core/count/symmetric.h"

#include <numeric>

namespace queenscope {

bool TurnedBoard::add(Square queen)
{
    for (Square at = queen; m_columns.ofRow[at.row - 1] != at.column;
         at = image(at, m_turn, m_problem->size())) {
        if (m_taken.attacks(at) || m_problem->isBlocked(at))
            return false;
        m_taken.add(at);
        m_columns.set(at);
    }
    return true;
}

bool TurnedBoard::add(std::span<const Square> queens)
{
    return std::ranges::all_of(queens, [this](Square queen) { return add(queen); });
}

Mask TurnedBoard::choices(int row) const
{
    const Line line{Axis::Row, row};
    const int column = m_columns.ofRow[row - 1];
    return column != 0 ? bitAt(column) : m_problem->vacant(line) & ~m_taken.crossing(line);
}

Count TurnedBoard::completions(NodeBudget& budget) const
{
    int tightest = 0;
    int fewest = maxSize + 1;
    // The lower half mirrors the upper.
    const Mask empty = firstBits(ringCount(m_problem->size())) & ~m_taken.taken(Axis::Row);
    for (Mask rest = empty; rest != 0 && fewest > 1; rest = withoutFirst(rest)) {
        if (const int count = bitCount(choices(firstPosition(rest))); count < fewest) {
            fewest = count;
            tightest = firstPosition(rest);
        }
    }
    if (empty == 0)
        return 1;
    Count found = 0;
    for (Mask open = choices(tightest); open != 0 && budget.allows(1); open = withoutFirst(open)) {
        if (TurnedBoard next = *this; next.add({tightest, firstPosition(open)}))
            found += next.completions(budget);
    }
    return found;
}

Count ClassCounts::allSolutions() const
{
    return std::accumulate(solutions.begin(), solutions.end(), Count{0});
}

Count ClassCounts::allFamilies() const
{
    return std::accumulate(families.begin(), families.end(), Count{0});
}

ClassCounts& ClassCounts::operator+=(const ClassCounts& other)
{
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        solutions[i] += other.solutions[i];
        families[i] += other.families[i];
    }
    return *this;
}

int familySize(SymmetryClass symmetry, TransformSet group)
{
    if (symmetry == SymmetryClass::All)
        return 1;
    if (symmetry == SymmetryClass::QuarterTurn && group.contains(Transform::RotateRight))
        return group.size() / 4;
    return group.size() / (symmetry != SymmetryClass::None && group.contains(Transform::Rotate180) ? 2 : 1);
}

ClassCounts classify(const Problem& problem, TransformSet group, std::span<const Square> queens, Count total,
                     Count weight, NodeBudget& budget)
{
    const auto unchangedBy = [&](Transform turn) {
        TurnedBoard board(problem, turn);
        return total > 0 && board.add(queens) ? board.completions(budget) : 0;
    };
    const Count half = unchangedBy(Transform::Rotate180);
    const Count quarter = half > 0 ? unchangedBy(Transform::RotateRight) : 0;
    ClassCounts counts;
    counts.solutions = problem.size() == 1 ? std::array<Count, 4>{0, 0, 0, total}
                                           : std::array<Count, 4>{total - half, half - quarter, quarter, 0};
    for (const SymmetryClass symmetry : allSymmetryClasses) {
        const auto i = static_cast<std::size_t>(symmetry);
        counts.solutions[i] *= weight;
        counts.families[i] = counts.solutions[i] / static_cast<Count>(familySize(symmetry, group));
    }
    return counts;
}

} // namespace queenscope
