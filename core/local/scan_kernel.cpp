#include "core/local/scan_kernel.h"

#include <algorithm>
#include <cstdlib>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/local/scan_kernel.cpp"
#include <hwy/foreach_target.h> // includes this file again for each instruction set

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace queenscope::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::ScalableTag<std::uint8_t>;

int attacksAt(const RowAttacks& row, int i)
{
    return std::min(row.columns[i] + row.plus[i] + row.minus[i], mostAttacks);
}

HWY_INLINE hn::Vec<Bytes> attacksFrom(const RowAttacks& row, int i)
{
    return hn::SaturatedAdd(
        hn::SaturatedAdd(hn::LoadU(Bytes(), row.columns + i), hn::LoadU(Bytes(), row.plus + i)),
        hn::LoadU(Bytes(), row.minus + i));
}

Fewest fewestInVectors(const RowAttacks& row)
{
    const Bytes tag;
    const auto lanes = static_cast<int>(hn::Lanes(tag));
    Fewest fewest{mostAttacks, 0};
    const auto consider = [&](int from, int to) {
        for (int i = from; i < to; ++i) {
            const int attacks = attacksAt(row, i);
            fewest = attacks < fewest.attacks
                         ? Fewest{attacks, 1}
                         : Fewest{fewest.attacks, fewest.ties + (attacks == fewest.attacks ? 1 : 0)};
        }
    };
    int i = 0;
    for (; i + lanes <= row.size; i += lanes) {
        const auto attacks = attacksFrom(row, i);
        const auto least = hn::Set(tag, static_cast<std::uint8_t>(fewest.attacks));
        // The least falls only a few times in a row, so those vectors can be gone through one square at a
        // time.
        if (hn::AllTrue(tag, hn::Eq(hn::Min(attacks, least), least)))
            fewest.ties += static_cast<int>(hn::CountTrue(tag, hn::Eq(attacks, least)));
        else
            consider(i, i + lanes);
    }
    consider(i, row.size);
    return fewest;
}

int nthInVectors(const RowAttacks& row, int attacks, int nth)
{
    const Bytes tag;
    const auto lanes = static_cast<int>(hn::Lanes(tag));
    int i = 0;
    for (; i + lanes <= row.size; i += lanes) {
        const auto count = static_cast<int>(hn::CountTrue(
            tag, hn::Eq(attacksFrom(row, i), hn::Set(tag, static_cast<std::uint8_t>(attacks)))));
        if (count > nth)
            break;
        nth -= count;
    }
    while (attacksAt(row, i) != attacks || nth-- > 0)
        ++i;
    return i;
}

std::vector<int> inLineInVectors(std::span<const std::int32_t> columns, int row, int column)
{
    const hn::ScalableTag<std::int32_t> tag;
    const auto lanes = static_cast<int>(hn::Lanes(tag));
    const auto size = static_cast<int>(columns.size());
    std::vector<int> found;
    const auto consider = [&](int from, int to) {
        for (int i = from; i < to; ++i) {
            if (columns[i] == column || std::abs(columns[i] - column) == std::abs(i - row))
                found.push_back(i);
        }
    };
    int i = 0;
    for (auto down = hn::Iota(tag, -row); i + lanes <= size;
         i += lanes, down = hn::Add(down, hn::Set(tag, lanes))) {
        const auto across = hn::Abs(hn::Sub(hn::LoadU(tag, &columns[i]), hn::Set(tag, column)));
        if (!hn::AllFalse(tag, hn::Or(hn::Eq(across, hn::Zero(tag)), hn::Eq(across, hn::Abs(down)))))
            consider(i, i + lanes);
    }
    consider(i, size);
    return found;
}

} // namespace
} // namespace queenscope::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queenscope {
namespace {

HWY_EXPORT(fewestInVectors);
HWY_EXPORT(nthInVectors);
HWY_EXPORT(inLineInVectors);

} // namespace

Fewest fewestAttacks(const RowAttacks& row)
{
    return HWY_DYNAMIC_DISPATCH(fewestInVectors)(row);
}

int nthWithAttacks(const RowAttacks& row, int attacks, int nth)
{
    return HWY_DYNAMIC_DISPATCH(nthInVectors)(row, attacks, nth);
}

std::vector<int> queensInLine(std::span<const std::int32_t> columns, int row, int column)
{
    return HWY_DYNAMIC_DISPATCH(inLineInVectors)(columns, row, column);
}

} // namespace queenscope
#endif
