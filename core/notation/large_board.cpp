#include "core/notation/read.h"

namespace queenscope {
namespace {

/// None unless the text is a single line of numbers.
std::vector<int> numbersOnOneLine(std::u16string_view text)
{
    std::vector<int> numbers;
    bool inNumber = false;
    bool isOver = false;
    for (const char16_t unit : text) {
        const bool isDigit = unit >= u'0' && unit <= u'9';
        if (isDigit ? isOver || (inNumber && numbers.back() > 99'999'999)
                    : std::u16string_view(u" ,\t\r\n[]()").find(unit) == std::u16string_view::npos)
            return {};
        if (isDigit && !inNumber)
            numbers.push_back(0);
        if (isDigit)
            numbers.back() = 10 * numbers.back() + (unit - u'0');
        inNumber = isDigit;
        isOver = isOver || ((unit == u'\n' || unit == u'\r') && !numbers.empty());
    }
    return numbers;
}

} // namespace

std::optional<LargeBoard> largeBoardIn(std::u16string_view text)
{
    const std::vector<int> columns = numbersOnOneLine(text);
    const auto size = static_cast<int>(columns.size());
    if (size <= maxSize)
        return std::nullopt;
    // A long line of small numbers is a matrix, or several boards.
    const auto [least, most] = std::ranges::minmax(columns);
    const int shift = least == 0 ? 1 : 0;
    if (most + shift <= maxSize || most + shift > size)
        return std::nullopt;

    std::vector<bool> inColumn(size + 1);
    std::vector<bool> onPlus(2 * size + 1);
    std::vector<bool> onMinus(2 * size + 1);
    const auto queen = [&](int row) { return Square{row, columns[row - 1] + shift}; };
    for (int row = 1; row <= size; ++row) {
        const Square own = queen(row);
        if (inColumn[own.column] || onPlus[own.diagPlus()] || onMinus[own.diagMinus() + size]) {
            int earlier = 1;
            while (!sharedLine(queen(earlier), own))
                ++earlier;
            return LargeBoard{size, std::pair(queen(earlier), own)};
        }
        inColumn[own.column] = true;
        onPlus[own.diagPlus()] = true;
        onMinus[own.diagMinus() + size] = true;
    }
    return LargeBoard{size, std::nullopt};
}

} // namespace queenscope
