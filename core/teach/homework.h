#pragma once

#include "core/board/collisions.h"
#include "core/notation/output.h"
#include "core/teach/mistakes.h"

#include <map>

namespace queenscope {

/// Which solutions a list should hold: any, every one, or one of each family.
enum class Expect : std::uint8_t { Any, All, Unique };
inline constexpr auto allExpectations = allUpTo<Expect::Unique>();
constexpr std::string_view name(Expect expect)
{
    return pick(expect, "any", "all", "unique");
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
    /// Under `Any`, how many solutions have come before. That is worth a remark, but is no fault.
    int repeats = 0;
    /// Under `Unique`, the first of each family that is missing.
    std::vector<BoardKey> missing;
    /// The mistakes that would each give just this output.
    std::set<Mistake> suspects;
    /// A printed total that is not the number of its boards, when all are expected.
    std::optional<Remarks::Total> wrongTotal;
    bool faultless = false;

    [[nodiscard]] std::optional<Mistake> diagnosis() const
    {
        return suspects.size() == 1 ? std::optional(*suspects.begin()) : std::nullopt;
    }
    [[nodiscard]] std::optional<int> earlierCopyOf(int board) const;
};

/// The solutions of each size, listed once for a whole class.
class AnswerKey {
public:
    std::span<const BoardKey> solutionsOf(int size);

private:
    std::map<int, std::vector<BoardKey>> m_solutions;
};

/// Throws InputError if whole lists are expected of a size beyond `maxExpectedSize`.
Marking markHomework(const ProgramOutput& output, Expect expect, AnswerKey& key);

struct Homework {
    ProgramOutput output;
    Marking marking;
};

/// Reads and marks. Unless the notation is stated, a reading by which nothing is right is trusted only if
/// something else bears it out. Throws InputError.
Homework checkHomework(std::u16string_view text, const ReadOptions& options, Expect expect, AnswerKey& key);

/// None on a board so full of queens that it could have millions.
std::vector<Attack> attacksToName(const Board& board);

} // namespace queenscope
