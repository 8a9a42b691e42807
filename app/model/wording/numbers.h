#pragma once

#include "core/base/natural.h"

#include <QString>

namespace queenscope {

// Numbers as people read them, in the default locale.

/// `19,178,647,471`
QString grouped(Count count);
QString groupedInFull(const Natural& number);
/// `10²⁰`
QString powerOfTen(int exponent);
/// `512`, `2.1k`, `19B`, `1.4e17`: never more than six characters.
QString compact(Count count);
/// Two significant digits: `18,000` or `3.1 × 10²⁰`.
QString roughly(double value);
/// `40 s`, `3 hours`, `2.1 × 10⁹ years`
QString roughDuration(double seconds);
/// With a true minus sign.
QString withSign(int number);

} // namespace queenscope
