#include "core/base/natural.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace queenscope {

Natural::Natural(Count value)
    : m_limbs{static_cast<std::uint32_t>(value), static_cast<std::uint32_t>(value >> 32)}
{
}

Natural& Natural::operator+=(const Natural& other)
{
    std::uint64_t carry = 0;
    for (std::size_t i = 0; i < m_limbs.size(); ++i) {
        carry += std::uint64_t{m_limbs[i]} + other.m_limbs[i];
        m_limbs[i] = static_cast<std::uint32_t>(carry);
        carry >>= 32;
    }
    assert(carry == 0);
    return *this;
}

Natural& Natural::operator-=(const Natural& other)
{
    std::uint64_t borrow = 0;
    for (std::size_t i = 0; i < m_limbs.size(); ++i) {
        const std::uint64_t difference = std::uint64_t{m_limbs[i]} - other.m_limbs[i] - borrow;
        m_limbs[i] = static_cast<std::uint32_t>(difference);
        borrow = difference >> 63;
    }
    assert(borrow == 0);
    return *this;
}

Natural& Natural::operator*=(std::uint32_t factor)
{
    std::uint64_t carry = 0;
    for (std::uint32_t& limb : m_limbs) {
        carry += std::uint64_t{limb} * factor;
        limb = static_cast<std::uint32_t>(carry);
        carry >>= 32;
    }
    assert(carry == 0);
    return *this;
}

std::uint32_t Natural::divideBy(std::uint32_t divisor)
{
    std::uint64_t rest = 0;
    for (std::size_t i = m_limbs.size(); i-- > 0;) {
        rest = rest << 32 | m_limbs[i];
        if (rest == 0)
            continue;
        m_limbs[i] = static_cast<std::uint32_t>(rest / divisor);
        rest %= divisor;
    }
    return static_cast<std::uint32_t>(rest);
}

Count Natural::toCount() const
{
    const Count low = Count{m_limbs[1]} << 32 | m_limbs[0];
    return *this == Natural(low) ? low : tooMany;
}

double Natural::toDouble() const
{
    return std::accumulate(m_limbs.rbegin(), m_limbs.rend(), 0.0,
                           [](double high, std::uint32_t limb) { return high * 0x1p32 + limb; });
}

std::string Natural::toText() const
{
    std::string digits;
    Natural rest = *this;
    do {
        digits += static_cast<char>('0' + rest.divideBy(10));
    } while (rest != Natural());
    std::ranges::reverse(digits);
    return digits;
}

} // namespace queenscope
