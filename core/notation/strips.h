#pragma once

#include "core/notation/characters.h"

#include <cstdint>
#include <functional>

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

} // namespace queenscope
