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

void closeDiagonals(KernelPlan& plan)
{
    const auto steps = std::span(plan.steps).first(plan.count);
    Mask plus = 0;
    Mask minus = 0;
    for (const KernelPlan::Step& step : steps) {
        plus |= Mask{step.allowed} << step.plusShift;
        minus |= Mask{step.allowed} << step.minusShift;
    }
    plan.closedPlus = static_cast<std::uint32_t>(~plus);
    plan.closedMinus = static_cast<std::uint32_t>(~minus);
    plan.hasHoles = std::ranges::any_of(steps, [&](const KernelPlan::Step& step) {
        return (plan.columns & plus >> step.plusShift & minus >> step.minusShift) != step.allowed;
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

    const int top = rows.rows[0].index;
    const int bottom = rows.rows[count - 1].index;
    const int width = lastPosition(columns);
    // The last diagonal is a single corner square, which needs no bit. Inside the outer ring of 20 queens, 18
    // columns and two spilled diagonals of each direction take 22 bits. There is room up to N = 22.
    const int spill = std::max(bottom - top + width - 1 - maxVectorSize, 0);
    wholeBoard = width + 2 * spill <= maxVectorSize;
    for (int i = 0; i < count; ++i) {
        const auto& [row, squares] = rows.rows[i];
        steps[i] = {row, static_cast<std::uint32_t>(squares >> (firstColumn - 1)), 0, row - top,
                    bottom - row};
        // No row is near both ends.
        for (const auto& [shift, firstBit] : {std::pair(row - top, width), {bottom - row, width + spill}}) {
            if (const Mask past = firstBits(spill) << (maxVectorSize - shift) & columns;
                wholeBoard && past != 0) {
                steps[i].spilled = static_cast<std::uint32_t>(past);
                steps[i].spillShift = firstBit + shift - maxVectorSize;
            }
        }
    }
    if (wholeBoard) {
        sortRows(std::span(steps).first(count));
        closeDiagonals(*this);
    }

    steps[count].closed = columns;
    for (int i = count - 1; i >= 0; --i)
        steps[i].closed = steps[i + 1].closed & ~steps[i].allowed;
}

} // namespace queenscope
