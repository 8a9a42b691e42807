#pragma once

#include <string_view>

namespace queenscope {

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
