#include "core/count/kernels/kernels.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/count/kernels/profile_kernel.cpp"
#include <hwy/foreach_target.h> // includes this file again for each instruction set

#include "core/count/kernels/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace queenscope::HWY_NAMESPACE {
namespace {

/// The nodes of one depth that still have open squares.
struct Level {
    alignas(64) LaneArray columns;
    LaneArray minus;
    LaneArray plus;
    LaneArray open;
};

/// Each of the top `taken` nodes places a queen on its first open square. Children with an open square go
/// on `next`, and parents with squares left stay. In the last row the children are only counted.
template <bool LastRow>
HWY_INLINE std::size_t advance(Level& level, Level& next, std::size_t* sizes, std::size_t taken,
                               std::uint32_t allowed, int gap)
{
    const Tag tag;
    const Vector zero = hn::Zero(tag);
    const Shift shift(gap);
    const Vector nextAllowed = hn::Set(tag, allowed);
    const std::size_t end = sizes[0];
    std::size_t parents = end - taken;
    std::size_t children = LastRow ? 0 : sizes[1];

    for (std::size_t i = parents; i < end; i += laneCount) {
        const Vector columns = hn::LoadU(tag, &level.columns[i]);
        const Vector minus = hn::LoadU(tag, &level.minus[i]);
        const Vector plus = hn::LoadU(tag, &level.plus[i]);
        const auto real = hn::FirstN(tag, std::min(end - i, laneCount));
        const Vector open = hn::LoadU(tag, &level.open[i]);
        const Vector queen = hn::And(open, hn::Sub(zero, open));

        const Vector childColumns = hn::Or(columns, queen);
        const Vector childMinus = shift.left(hn::Or(minus, queen));
        const Vector childPlus = shift.right(hn::Or(plus, queen));
        const Vector childOpen = hn::AndNot(hn::Or(childColumns, hn::Or(childMinus, childPlus)), nextAllowed);
        const Packer alive(hn::AndNot(hn::Eq(childOpen, zero), real));
        if constexpr (!LastRow) {
            alive.store(childColumns, &next.columns[children]);
            alive.store(childMinus, &next.minus[children]);
            alive.store(childPlus, &next.plus[children]);
            alive.store(childOpen, &next.open[children]);
        }
        children += alive.count();

        const Vector left = hn::Xor(open, queen);
        const Packer unfinished(hn::AndNot(hn::Eq(left, zero), real));
        unfinished.store(columns, &level.columns[parents]);
        unfinished.store(minus, &level.minus[parents]);
        unfinished.store(plus, &level.plus[parents]);
        unfinished.store(left, &level.open[parents]);
        parents += unfinished.count();
    }
    sizes[0] = parents;
    return children;
}

} // namespace

/// Needs at least two rows, the first with an open square.
bool countVectors(const Rows& rows, Count limit, Profile& profile)
{
    // NOLINTNEXTLINE(*-member-init): clearing 140 kB would cost more than a small count
    std::array<Level, maxVectorSize> levels;
    std::array<std::size_t, maxVectorSize> sizes{1};
    levels[0].columns[0] = levels[0].minus[0] = levels[0].plus[0] = 0;
    levels[0].open[0] = static_cast<std::uint32_t>(rows.rows[0].open);

    // The last row has one free column, so a node there with an open square has exactly one child.
    const int last = rows.count - 2;
    Count nodes = 0;
    return runBatches(sizes.data(), last, [&](int depth, std::size_t taken) HWY_ATTR {
        const auto allowed = static_cast<std::uint32_t>(rows.rows[depth + 1].open);
        const int gap = rows.gapAfter(depth);
        if (depth == last)
            profile[depth + 2] +=
                advance<true>(levels[depth], levels[depth + 1], &sizes[depth], taken, allowed, gap);
        else
            sizes[depth + 1] =
                advance<false>(levels[depth], levels[depth + 1], &sizes[depth], taken, allowed, gap);
        profile[depth + 1] += taken;
        nodes += taken;
        return nodes <= limit;
    });
}

} // namespace queenscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queenscope {
namespace {

HWY_EXPORT(countVectors);

bool countScalar(const Rows& rows, int depth, RowMasks masks, Count& budget, Profile& profile)
{
    for (Mask open = rows.rows[depth].open & ~masks.attacked(); open != 0; open = withoutFirst(open)) {
        if (budget-- == 0)
            return false;
        ++profile[depth + 1];
        if (depth + 1 < rows.count &&
            !countScalar(rows, depth + 1, masks.after(open & (~open + 1), rows.gapAfter(depth)), budget,
                         profile))
            return false;
    }
    return true;
}

} // namespace

std::optional<Profile> countProfile(const Rows& rows, Count limit)
{
    Profile profile{1};
    if (rows.count == 0 || rows.rows[0].open == 0)
        return profile;
    const bool finished = rows.size <= maxVectorSize && rows.count >= 2
                              ? HWY_DYNAMIC_DISPATCH(countVectors)(rows, limit, profile)
                              : countScalar(rows, 0, {}, limit, profile);
    return finished ? std::optional(profile) : std::nullopt;
}

} // namespace queenscope
#endif
