#pragma once

#include "core/notation/reading.h"
#include "core/teach/mistakes.h"

namespace queenscope {

/// Which solutions a list should hold: any, every one, or one of each family.
enum class Expect : std::uint8_t { Any, All, Unique };
inline constexpr std::array allExpectations{Expect::Any, Expect::All, Expect::Unique};
constexpr std::string_view name(Expect expect)
{
    return std::array{"any", "all", "unique"}.at(static_cast<std::size_t>(expect));
}

/// What is right and wrong with the boards that a student brings.
struct Marking {
    /// A solution that has come before, or under `Unique` one of whose family has. Both are indices of
    /// boards.
    struct Duplicate {
        int board = 0;
        int earlier = 0;
    };

    Expect expect = Expect::Any;
    /// The indices of the boards that are not solutions.
    std::vector<int> invalid;
    std::vector<Duplicate> duplicates;
    /// Under `Unique`, the first of each family that is missing.
    std::vector<BoardKey> missing;
    std::optional<Mistake> diagnosis;
    bool faultless = false;

    [[nodiscard]] std::optional<int> earlierCopyOf(int board) const;
};

bool isSolution(const Board& board);
/// Throws InputError if whole lists are expected of a size beyond `maxExpectedSize`.
Marking markHomework(const Reading& reading, Expect expect);

/// None on a board so full of queens that it could have millions.
std::vector<Attack> attacksToName(const Board& board);

} // namespace queenscope
