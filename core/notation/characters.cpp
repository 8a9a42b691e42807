#include "core/notation/characters.h"

#include <algorithm>

namespace queenscope {

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> lowerCaseWords)
{
    return std::ranges::any_of(
        lowerCaseWords, [&](std::string_view other) { return std::ranges::equal(word, other, {}, lowered); });
}

std::string_view trimmed(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string_view::npos ? std::string_view()
                                           : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

std::size_t escapeCodeLength(std::u16string_view text)
{
    const std::size_t last = text.find_first_not_of(u"0123456789;?", 2);
    return text.starts_with(u"\x1b[") && last != std::u16string_view::npos && text[last] >= u'A' ? last + 1
                                                                                                 : 1;
}

} // namespace queenscope
