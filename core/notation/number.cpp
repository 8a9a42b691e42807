#include "core/notation/number.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace queenscope {
namespace {

/// A value of at least 10, as two digits and the power of ten of the first.
struct Scientific {
    int digits = 0;
    int exponent = 0;

    explicit Scientific(double value) : exponent(static_cast<int>(std::log10(value)))
    {
        digits = static_cast<int>(std::lround(value / std::pow(10, exponent - 1)));
        if (digits >= 100) {
            digits /= 10;
            ++exponent;
        }
    }

    [[nodiscard]] std::string mantissa() const { return std::to_string(digits).insert(1, "."); }
};

} // namespace

std::string grouped(Count count)
{
    return groupedDigits(std::to_string(count));
}

std::string groupedDigits(std::string digits)
{
    for (std::size_t at = digits.size(); at > 3;)
        digits.insert(at -= 3, ",");
    return digits;
}

std::string powerOfTen(int exponent)
{
    std::string text = "10";
    for (const char digit : std::to_string(exponent))
        text += std::array{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"}.at(digit - '0');
    return text;
}

std::string compact(Count count)
{
    if (count < 1000)
        return std::to_string(count);
    const Scientific number(static_cast<double>(count));
    if (number.exponent >= 15)
        return number.mantissa() + 'e' + std::to_string(number.exponent);
    const int place = number.exponent % 3;
    return (place == 0 ? number.mantissa() : std::to_string(number.digits * (place == 1 ? 1 : 10))) +
           std::array{"k", "M", "B", "T"}.at(number.exponent / 3 - 1);
}

std::string roughly(double value)
{
    if (value < 100)
        return std::to_string(std::lround(value));
    const Scientific number(value);
    if (number.exponent < 7)
        return grouped(static_cast<Count>(std::llround(number.digits * std::pow(10, number.exponent - 1))));
    return number.mantissa() + " × " + powerOfTen(number.exponent);
}

std::string roughDuration(double seconds)
{
    const auto in = [&](double unit) { return roughly(std::max(1.0, seconds / unit)); };
    constexpr double hour = 3600;
    constexpr double day = 24 * hour;
    if (seconds < 100)
        return in(1) + " s";
    if (seconds < 100 * 60)
        return in(60) + " min";
    if (seconds < 2 * day)
        return in(hour) + " hours";
    return seconds < 730 * day ? in(day) + " days" : in(365 * day) + " years";
}

std::string withSign(int number)
{
    return (number < 0 ? "−" : "") + std::to_string(std::abs(number));
}

} // namespace queenscope
