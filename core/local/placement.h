#pragma once

#include "core/base/random.h"
#include "core/board/problem.h"
#include "core/local/scan_kernel.h"

#include <utility>

namespace queenscope {

inline constexpr int maxLocalSize = 10'000'000;

/// The state of a local search: a queen in each row, on a board of any size, and how many each line holds.
class Placement {
public:
    /// Every row is empty until it is given its queen by `put`.
    explicit Placement(int size = 1);
    /// A board with no two queens in a column, for which each row takes the next free column with no attack,
    /// or else the one with the fewest.
    static Placement greedy(int size, Random& random);

    [[nodiscard]] int size() const { return static_cast<int>(m_columns.size()); }
    /// By row, from row 1.
    [[nodiscard]] std::span<const std::int32_t> columns() const { return m_columns; }
    [[nodiscard]] Square queen(int row) const { return {row, m_columns[row - 1]}; }
    /// The number of pairs that attack each other.
    [[nodiscard]] int cost() const { return m_cost; }
    /// By the queens of other rows.
    [[nodiscard]] int attacksOn(Square square) const
    {
        return linesThrough(square) - (queen(square.row) == square ? 3 : 0);
    }
    [[nodiscard]] int costAfterMoving(Square to) const
    {
        return m_cost - attacksOn(queen(to.row)) + attacksOn(to);
    }
    /// The rows of the queens on a square's column and diagonals, and of those that are attacked.
    [[nodiscard]] std::vector<int> rowsInLine(Square square) const;
    [[nodiscard]] std::vector<int> attackedRows() const;

    void put(Square square);
    void lift(int row);
    void move(Square to)
    {
        lift(to.row);
        put(to);
    }

    /// Calls `use(RowAttacks)` for an empty row. The `closed` squares seem to have `mostAttacks`.
    template <typename Use>
    auto scan(int row, std::span<const int> closed, Use use)
    {
        std::vector<std::uint8_t> saved;
        saved.reserve(closed.size());
        for (const int column : closed)
            saved.push_back(std::exchange(m_inColumn[column - 1], mostAttacks));
        const auto result = use(RowAttacks{m_inColumn.data(), &m_onPlus[plusOf({row, 1})],
                                           &m_onMinus[minusOf({row, 1})], size()});
        for (std::size_t i = closed.size(); i-- > 0;)
            m_inColumn[closed[i] - 1] = saved[i];
        return result;
    }

private:
    // Both grow with the column, so that the diagonals of a row lie side by side.
    static int plusOf(Square square) { return square.diagPlus() - 2; }
    [[nodiscard]] int minusOf(Square square) const { return size() - 1 - square.diagMinus(); }
    [[nodiscard]] int onDiagonals(Square square) const
    {
        return m_onPlus[plusOf(square)] + m_onMinus[minusOf(square)];
    }
    [[nodiscard]] int linesThrough(Square square) const
    {
        return m_inColumn[square.column - 1] + onDiagonals(square);
    }

    std::vector<std::int32_t> m_columns;
    // A byte is enough: only a start that someone has arranged has many queens in a line, and it has 64 at
    // most.
    std::vector<std::uint8_t> m_inColumn;
    std::vector<std::uint8_t> m_onPlus;
    std::vector<std::uint8_t> m_onMinus;
    int m_cost = 0;
};

} // namespace queenscope
