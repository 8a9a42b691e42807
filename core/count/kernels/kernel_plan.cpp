#include "core/count/kernels/kernel_plan.h"

#include <algorithm>
#include <cstdlib>

namespace queenscope {
namespace {

/// Tight rows branch least, and queens near the middle attack most, so both go first.
void sortRows(std::span<KernelPlan::Step> steps)
{
    const int twiceMiddle = steps.front().row + steps.back().row;
    std::ranges::sort(steps, {}, [&](const KernelPlan::Step& step) {
        return std::pair(2 * bitCount(step.allowed) + std::abs(2 * step.row - twiceMiddle), step.row);
    });
}

} // namespace

KernelPlan::KernelPlan(const Rows& rows) : count(rows.count)
{
    Mask open = 0;
    for (int i = 0; i < count; ++i)
        open |= rows.rows[i].open;
    if (open == 0)
        return;
    firstColumn = firstPosition(open);
    columns = static_cast<std::uint32_t>(open >> (firstColumn - 1));

    // A 33rd diagonal would be a single corner square, which needs no bit.
    const int top = rows.rows[0].index;
    const int bottom = rows.rows[count - 1].index;
    wholeBoard = bottom - top + lastPosition(columns) <= 33;
    for (int i = 0; i < count; ++i) {
        const auto& [row, squares] = rows.rows[i];
        steps[i] = {row, static_cast<std::uint32_t>(squares >> (firstColumn - 1)), 0, row - top,
                    bottom - row};
    }
    if (wholeBoard)
        sortRows(std::span(steps).first(count));

    steps[count].closed = columns;
    for (int i = count - 1; i >= 0; --i)
        steps[i].closed = steps[i + 1].closed & ~steps[i].allowed;
}

} // namespace queenscope
