#pragma once

#include "core/base/count.h"

#include <array>
#include <string>

namespace queenscope {

/// A whole number of up to 512 bits, which holds the size of the largest search: C(4097, 64) < 2⁴⁷³.
class Natural {
public:
    Natural(Count value = 0); // NOLINT(google-explicit-constructor): it widens, as an integer does

    Natural& operator+=(const Natural& other);
    /// `other` must not be the larger.
    Natural& operator-=(const Natural& other);
    Natural& operator*=(std::uint32_t factor);
    /// Returns the remainder.
    std::uint32_t divideBy(std::uint32_t divisor);

    /// `tooMany` if it does not fit.
    [[nodiscard]] Count toCount() const;
    [[nodiscard]] double toDouble() const;
    [[nodiscard]] std::string toText() const;

    friend Natural operator+(Natural a, const Natural& b) { return a += b; }
    friend Natural operator-(Natural a, const Natural& b) { return a -= b; }
    friend Natural operator*(Natural a, std::uint32_t b) { return a *= b; }
    friend bool operator==(const Natural&, const Natural&) = default;

private:
    std::array<std::uint32_t, 16> m_limbs{}; // the lowest first
};

} // namespace queenscope
