#include "core/local/placement.h"

#include <hwy/cache_control.h>

#include <numeric>
#include <tuple>

namespace queenscope {

Placement::Placement(int size)
    : m_columns(size), m_inColumn(size), m_onPlus(2 * size - 1), m_onMinus(2 * size - 1)
{
}

// The columns are shuffled once and then gone through in turn, which is random sampling whose next samples
// are known. So their diagonals can be fetched from memory in advance, and that is most of the time on a
// large board.
Placement Placement::greedy(int size, Random& random)
{
    constexpr int ahead = 24;
    Placement board(size);
    std::vector<std::int32_t>& free = board.m_columns;
    std::iota(free.begin(), free.end(), 1);
    std::array<int, ahead> picks{};
    for (int i = size - 1 + ahead; i > 0; --i) {
        int& pick = picks[i % ahead];
        if (i < size)
            std::swap(free[i], free[pick]);
        if (i > ahead)
            hwy::Prefetch(&free[pick = random.indexBelow(i - ahead + 1)]);
    }
    std::ranges::fill(board.m_inColumn, 1);
    for (int row = 1, next = 0; row <= size; ++row) {
        int best = 0;
        int fewest = 256;
        for (int left = size - row + 1; left > 0 && fewest > 0; --left, ++next) {
            next = next < row - 1 || next >= size ? row - 1 : next;
            const Square later{row, free[std::min(next + ahead, size - 1)]};
            hwy::Prefetch(&board.m_onPlus[plusOf(later)]);
            hwy::Prefetch(&board.m_onMinus[board.minusOf(later)]);
            if (const int attacks = board.onDiagonals({row, free[next]}); attacks < fewest)
                std::tie(best, fewest) = std::pair(next, attacks);
        }
        std::swap(free[row - 1], free[best]);
        board.m_cost +=
            board.m_onPlus[plusOf(board.queen(row))]++ + board.m_onMinus[board.minusOf(board.queen(row))]++;
    }
    return board;
}

std::vector<int> Placement::rowsInLine(Square square) const
{
    std::vector<int> rows = queensInLine(m_columns, square.row - 1, square.column);
    for (int& row : rows)
        ++row;
    return rows;
}

std::vector<int> Placement::attackedRows() const
{
    std::vector<int> rows;
    for (int row = 1; row <= size(); ++row) {
        if (linesThrough(queen(row)) > 3)
            rows.push_back(row);
    }
    return rows;
}

void Placement::put(Square square)
{
    m_columns[square.row - 1] = square.column;
    m_cost += m_inColumn[square.column - 1]++ + m_onPlus[plusOf(square)]++ + m_onMinus[minusOf(square)]++;
}

void Placement::lift(int row)
{
    const Square square = queen(row);
    m_cost -= --m_inColumn[square.column - 1] + --m_onPlus[plusOf(square)] + --m_onMinus[minusOf(square)];
    m_columns[row - 1] = 0;
}

} // namespace queenscope
