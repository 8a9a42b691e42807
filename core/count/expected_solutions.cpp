#include "core/count/rows.h"

#include <cmath>

namespace queenscope {
namespace {

/// What its row, its column and its two diagonals each say of an open square: the odds that it holds a queen.
using Beliefs = std::array<double, 4>;

struct BelievingLine {
    std::size_t direction = 0;
    std::vector<Beliefs*> squares;

    /// By what the square's other three lines say.
    [[nodiscard]] double oddsOf(const Beliefs& square) const
    {
        return square[(direction + 1) % 4] * square[(direction + 2) % 4] * square[(direction + 3) % 4];
    }

    /// The weight of all the ways to fill it. Only a diagonal may stay empty.
    [[nodiscard]] double weight() const
    {
        double sum = direction < 2 ? 0 : 1;
        for (const Beliefs* square : squares)
            sum += oddsOf(*square);
        return sum;
    }

    void updateBeliefs() const
    {
        const double all = weight();
        // A forced square would get infinite odds.
        for (Beliefs* square : squares)
            (*square)[direction] = 1 / std::max({all - oddsOf(*square), 1e-9 * all, 1e-60});
    }
};

} // namespace

double expectedSolutions(const Rows& rows)
{
    std::vector<Beliefs> squares;
    squares.reserve(static_cast<std::size_t>(rows.count) * static_cast<std::size_t>(rows.count));
    std::vector<BelievingLine> lines(8 * maxSize);
    for (const auto& [row, open] : std::span(rows.rows).first(rows.count)) {
        for (Mask rest = open; rest != 0; rest = withoutFirst(rest)) {
            const int column = firstPosition(rest);
            const std::array indexes{row, column, row + column - 2, row - column + maxSize};
            squares.push_back({1, 1, 1, 1});
            for (std::size_t direction = 0; direction < 4; ++direction) {
                BelievingLine& line = lines[4 * static_cast<std::size_t>(indexes[direction]) + direction];
                line.direction = direction;
                line.squares.push_back(&squares.back());
            }
        }
    }
    std::erase_if(lines, [](const BelievingLine& line) { return line.squares.empty(); });
    if (std::ranges::count_if(lines, [](const BelievingLine& line) { return line.direction < 2; }) <
        2 * rows.count)
        return 0;
    for (int round = 0; round < 50; ++round)
        std::ranges::for_each(lines, &BelievingLine::updateBeliefs);

    double logarithm = 0;
    for (const BelievingLine& line : lines)
        logarithm += std::log(line.weight());
    for (const Beliefs& square : squares)
        logarithm -= 3 * std::log1p(square[0] * square[1] * square[2] * square[3]);
    // The formula falls short by a factor that grows as the root of the size. This one fits the known totals.
    return std::exp(logarithm) * std::sqrt(1.87 * rows.count);
}

} // namespace queenscope
