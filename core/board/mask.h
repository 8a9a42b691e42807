#pragma once

#include <bit>
#include <cstdint>

namespace queenscope {

/// A set of positions along a line. Position 1 is the lowest bit.
using Mask = std::uint64_t;

constexpr Mask bitAt(int position)
{
    return Mask{1} << (position - 1);
}

/// Positions 1 to `count`, where `count` is 0 to 64.
constexpr Mask firstBits(int count)
{
    return count >= 64 ? ~Mask{0} : (Mask{1} << count) - 1;
}

constexpr bool hasBit(Mask mask, int position)
{
    return (mask & bitAt(position)) != 0;
}

constexpr int firstPosition(Mask mask)
{
    return std::countr_zero(mask) + 1;
}

constexpr int lastPosition(Mask mask)
{
    return 64 - std::countl_zero(mask);
}

constexpr Mask withoutFirst(Mask mask)
{
    return mask & (mask - 1);
}

/// The position with `skipped` others before it.
constexpr int nthPosition(Mask mask, int skipped)
{
    for (; skipped > 0; --skipped)
        mask = withoutFirst(mask);
    return firstPosition(mask);
}

/// Adds bits in pairs, nibbles and bytes. Where the instruction cannot be assumed, `std::popcount` is a
/// library call, which is slower than this.
constexpr int bitCount(Mask mask)
{
    mask -= (mask >> 1) & 0x5555555555555555U;
    mask = (mask & 0x3333333333333333U) + ((mask >> 2) & 0x3333333333333333U);
    return static_cast<int>((((mask + (mask >> 4)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56);
}

} // namespace queenscope
