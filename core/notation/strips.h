#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

// The first stage of reading boards: text is cut at brackets and line ends, and its characters made plain.
namespace queenscope {

/// A stretch of text with no bracket in it. Queen glyphs have become `Q` and upright frame lines `|`. Any
/// other character beyond ASCII is one byte above 127.
struct Strip {
    /// What lies between this strip and the one before.
    enum class Break : std::uint8_t { None, NewLine, EmptyLine };

    std::string_view text;
    int line = 0;
    int lastLine = 0;
    Break before = Break::None;
    /// It is the whole content of a pair of brackets or quotes. Only `[]` gives an empty one.
    bool enclosed = false;
    /// Numbers the brackets around it, not counting its own; 0 if there are none.
    int group = 0;
};

/// Leaves out strips that hold only spaces and commas between brackets. `visit` is also told how many
/// characters have been read.
void forEachStrip(std::u16string_view text, const std::function<void(const Strip&, std::size_t)>& visit);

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

} // namespace queenscope
