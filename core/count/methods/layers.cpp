#include "core/count/methods/textbook.h"

namespace queenscope {

RingBoard::RingBoard(const Problem& problem, const Prefix& prefix)
    : m_problem(&problem), m_groupSize(symmetries(problem).size()), m_queens(problem.givens()),
      m_step(ringStep(problem, m_queens, symmetries(problem)))
{
    for (const std::vector<Square> all = prefix.queens(problem); m_queens.size() < all.size();)
        *this = with(all[m_queens.size()]);
}

RingBoard RingBoard::with(Square queen) const
{
    RingBoard next = *this;
    next.m_queens.push_back(queen);
    next.m_step = ringStep(*m_problem, next.m_queens, m_step.unbroken);
    return next;
}

std::optional<std::vector<Square>> RingBoard::choices() const
{
    if (m_step.earlier)
        return std::vector<Square>();
    if (std::ssize(m_queens) == m_problem->size())
        return std::nullopt;
    const Collisions taken(m_queens);
    const Line line = m_step.side.value_or(Line{Axis::Row, firstPosition(~taken.taken(Axis::Row))});
    return squaresOf(line, m_problem->vacant(line) & ~taken.crossing(line));
}

Count RingBoard::search(NodeBudget& budget, const FamilySink* sink) const
{
    if (m_step.earlier || !budget.allows(1))
        return 0;
    if (!m_step.side) {
        // Each symmetry that the rings have broken doubles the family.
        const int size = m_groupSize / m_step.unbroken.size();
        const SolutionSink report = [&](const Columns& solution) { (*sink)(solution, size); };
        return static_cast<Count>(size) * bitboardSearch({*m_problem, Collisions(m_queens)},
                                                         Columns(m_queens), budget,
                                                         sink != nullptr ? &report : nullptr);
    }
    const std::vector<Square> squares = choices().value();
    Count found = 0;
    for (const Square square : squares)
        found += with(square).search(budget, sink);
    return found;
}

} // namespace queenscope
