#include "core/count/random_search.h"

namespace queenscope {

std::optional<PartialBoard> PartialBoard::of(const Problem& problem, std::span<const Square> queens,
                                             Transform turn)
{
    // A given square is not vacant, so she could not be placed there.
    Problem bare = problem;
    for (const Square given : problem.givens())
        bare.vacate(given);
    std::optional board = PartialBoard(bare, turn);
    for (const Square queen : queens)
        board = board ? board->with(queen) : std::nullopt;
    return board;
}

std::optional<PartialBoard> PartialBoard::with(Square queen) const
{
    std::optional next = *this;
    Rows& rows = next->m_rows;
    for (Square at = queen; next->m_columns.ofRow[at.row - 1] != at.column;
         at = image(at, m_turn, rows.size)) {
        const auto empty = std::span(rows.rows).first(rows.count);
        const auto row = std::ranges::find(empty, at.row, &Rows::Row::index);
        if (row == empty.end() || !hasBit(row->open, at.column))
            return std::nullopt;
        rows = rows.after(at);
        next->m_columns.set(at);
    }
    return next;
}

bool searchAtRandom(const PartialBoard& board, Random& random, NodeBudget& budget,
                    const std::function<bool(const Columns&)>& accept)
{
    if (board.isFull())
        return accept(board.columns());
    for (std::vector<Square> squares = board.choices(); !squares.empty() && budget.allows(1);
         squares.pop_back()) {
        std::swap(squares.back(), squares[random.below(squares.size())]);
        if (const auto next = board.with(squares.back());
            next && searchAtRandom(*next, random, budget, accept))
            return true;
    }
    return false;
}

RoughSize roughSizeOf(const PartialBoard& board, int probes)
{
    Random random(1);
    RoughSize size;
    std::vector<PartialBoard> boards{board};
    std::vector<PartialBoard> next;
    // How many nodes each of the boards stands for.
    for (double weight = 1; !boards.empty(); std::swap(boards, next)) {
        size.nodes += weight * static_cast<double>(boards.size());
        std::vector<std::pair<const PartialBoard*, Square>> children;
        for (const PartialBoard& each : boards) {
            size.solutions += each.isFull() ? weight : 0;
            for (const Square square : each.isFull() ? std::vector<Square>() : each.choices())
                children.emplace_back(&each, square);
        }
        // Evenly spaced from a random start, which gives each child the same chance.
        const double spacing = std::max(1.0, static_cast<double>(children.size()) / probes);
        const double start = spacing * random.indexBelow(1 << 20) / (1 << 20);
        weight *= spacing;
        next.clear();
        for (int i = 0; start + i * spacing < static_cast<double>(children.size()); ++i) {
            const auto& [parent, square] = children[static_cast<std::size_t>(start + i * spacing)];
            if (const auto child = parent->with(square))
                next.push_back(*child);
        }
    }
    return size;
}

} // namespace queenscope
