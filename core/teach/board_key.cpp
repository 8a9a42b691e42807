#include "core/teach/board_key.h"

#include "core/count/solutions.h"

namespace queenscope {

std::optional<BoardKey> keyOf(const Board& board)
{
    BoardKey key = 0;
    int row = 0;
    for (const Square queen : board.queens()) {
        if (queen.row != ++row)
            return std::nullopt;
        key = key << 4 | static_cast<BoardKey>(queen.column);
    }
    return row == board.size() && row <= maxExpectedSize ? std::optional(key) : std::nullopt;
}

Board boardOf(BoardKey key, int size)
{
    std::vector<int> columns(size);
    for (int row = size; row > 0; --row, key >>= 4)
        columns[row - 1] = static_cast<int>(key & 15);
    return Board::fromColumns(columns);
}

std::vector<BoardKey> solutionKeys(int size)
{
    std::vector<BoardKey> keys;
    NodeBudget budget;
    listSolutions({Problem(size), {}}, {}, budget, [&](const Columns& solution) {
        keys.push_back(keyOf(solution.toBoard(size)).value_or(0));
    });
    std::ranges::sort(keys);
    return keys;
}

} // namespace queenscope
