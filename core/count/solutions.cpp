#include "core/count/solutions.h"

#include "core/count/kernels/kernels.h"

namespace queenscope {
namespace {

/// What a node of the scalar search and a start of the kernel cost, in nodes of the kernel.
constexpr Count scalarNodeCost = 150;
constexpr Count kernelStartCost = 250;

/// Branches on the tightest line until the kernel can take over.
bool fillRows(const Rows& rows, Columns& standing, NodeBudget& budget, const SolutionSink* sink, Count& found)
{
    if (rows.count == 0) {
        ++found;
        if (sink != nullptr)
            (*sink)(standing);
        return true;
    }
    if (suitsKernel(rows, sink != nullptr) && !isTight(rows))
        return budget.allows(kernelStartCost) && runKernel(rows, standing, budget, sink, found);
    if (!budget.allows(scalarNodeCost))
        return false;
    for (const Square square : tightestLine(rows)) {
        standing.set(square);
        if (!fillRows(rows.after(square), standing, budget, sink, found))
            return false;
    }
    return true;
}

} // namespace

bool isTight(const Rows& rows)
{
    // The kernel keeps to one order of rows. With many rows left and under three fifths of their squares
    // open, as among blocked squares, choosing afresh at each node prunes more than its lanes make up for.
    int open = 0;
    for (int i = 0; i < rows.count; ++i)
        open += bitCount(rows.rows[i].open);
    return rows.size > maxVectorSize || (rows.count > 14 && 5 * open < 3 * rows.count * rows.count);
}

std::vector<Square> tightestLine(const Rows& rows)
{
    const auto all = std::span(rows.rows).first(rows.count);
    const Rows::Row& row =
        *std::ranges::min_element(all, {}, [](const Rows::Row& each) { return bitCount(each.open); });

    // The columns that are open in at least one, two, three and four rows, all counted at once.
    std::array<Mask, 4> atLeast{};
    for (const Rows::Row& each : all) {
        for (std::size_t k = atLeast.size() - 1; k > 0; --k)
            atLeast[k] |= atLeast[k - 1] & each.open;
        atLeast[0] |= each.open;
    }
    std::vector<Square> squares;
    if (bitCount(atLeast[0]) < rows.count)
        return squares;
    for (int k = 1; k < std::min(bitCount(row.open), static_cast<int>(atLeast.size())); ++k) {
        if (const Mask columns = atLeast[k - 1] & ~atLeast[k]; columns != 0) {
            for (const Rows::Row& each : all) {
                if (hasBit(each.open, firstPosition(columns)))
                    squares.push_back({each.index, firstPosition(columns)});
            }
            return squares;
        }
    }
    return squaresOf({Axis::Row, row.index}, row.open);
}

std::optional<Count> countSolutions(const Rows& rows, NodeBudget& budget)
{
    Columns standing;
    Count found = 0;
    return fillRows(rows, standing, budget, nullptr, found) ? std::optional(found) : std::nullopt;
}

bool listSolutions(const Rows& rows, const Columns& standing, NodeBudget& budget, const SolutionSink& sink)
{
    Columns board = standing;
    Count found = 0;
    return fillRows(rows, board, budget, &sink, found);
}

} // namespace queenscope
