#pragma once

#include "core/count/count.h"

#include <string>

// Counts as people read them, in UTF-8.
namespace queenscope {

/// `19,178,647,471`
std::string grouped(Count count);
std::string groupedDigits(std::string digits);

/// `10²⁰`
std::string powerOfTen(int exponent);

/// `512`, `2.1k`, `19B`, `1.4e17`: never more than six characters.
std::string compact(Count count);

/// Two significant digits: `18,000` or `3.1 × 10²⁰`.
std::string roughly(double value);

/// `40 s`, `3 hours`, `2.1 × 10⁹ years`
std::string roughDuration(double seconds);

/// With a true minus sign.
std::string withSign(int number);

} // namespace queenscope
