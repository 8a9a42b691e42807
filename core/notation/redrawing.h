#pragma once

#include <array>
#include <string>

namespace queenscope {

// Grids that the reader does not know, redrawn as grids that it does. Each is a guess that would spoil other
// texts, so a result counts only if it proves to hold solutions. Lines keep their numbers: where rows are
// added, `\n` parts them.

/// Nothing comes back if the text has nothing of its kind.
using Redrawing = std::u16string (*)(std::u16string_view text);

/// `0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0`
std::u16string unflattened(std::u16string_view text);
/// Boards that stand beside each other, with a wider gap between them than within them.
std::u16string oneBelowAnother(std::u16string_view text);
/// One mark to a line, whose place is given by spaces alone.
std::u16string withDotsForSpaces(std::u16string_view text);
/// `2 1 2 0`, where the 1 is the queen and the other numbers are free or attacked squares.
std::u16string withoutAttackMarks(std::u16string_view text);

/// `| |Q| | | |`, from a loop that prints one bar too many.
std::u16string withoutLastBar(std::u16string_view text);

inline constexpr std::array<Redrawing, 5> allRedrawings{withoutLastBar, unflattened, oneBelowAnother,
                                                        withDotsForSpaces, withoutAttackMarks};

} // namespace queenscope
