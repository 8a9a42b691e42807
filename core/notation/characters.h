#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

// What the readers of users' text ask of characters and words.
namespace queenscope {

/// East Asian keyboards type ASCII's characters in a wide form.
constexpr char16_t narrowed(char16_t c)
{
    return c >= u'！' && c <= u'～' ? static_cast<char16_t>(c - u'！' + u'!') : c;
}

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr char lowered(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool isLetter(char c)
{
    return lowered(c) >= 'a' && lowered(c) <= 'z';
}

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> lowerCaseWords);
std::string_view trimmed(std::string_view text);

/// Of a terminal's code for a colour or a move, such as `ESC[1;31m` or `ESC[2J`, at the start of `text`. An
/// ESC that begins none has length 1.
std::size_t escapeCodeLength(std::u16string_view text);

/// None is empty.
template <typename View>
std::vector<View> partsOf(View text, std::type_identity_t<View> separators)
{
    std::vector<View> parts;
    for (std::size_t start = 0; (start = text.find_first_not_of(separators, start)) != View::npos;
         start += parts.back().size())
        parts.push_back(text.substr(start, text.find_first_of(separators, start) - start));
    return parts;
}

/// Calls `visit(number, line)` for each line, from 1, without its line end. It counts as the reader of boards
/// does.
template <typename Visit>
void forEachLine(std::u16string_view text, Visit visit)
{
    int number = 0;
    for (std::size_t start = 0; start < text.size();) {
        std::size_t end = start;
        while (end < text.size() && text[end] != u'\n' && text[end] != u'\r')
            ++end;
        visit(++number, text.substr(start, end - start));
        start = end + (text.substr(end).starts_with(u"\r\n") ? 2 : 1);
    }
}

} // namespace queenscope
