#include "core/teach/homework.h"

#include "core/board/collisions.h"
#include "core/board/symmetry.h"

#include <algorithm>

namespace queenscope {
namespace {

void compareWithExpected(Marking& marking, const BoardList& boards, std::span<const BoardKey> solutions)
{
    const auto standIn = [&](const Board& solution) {
        return keyOf(marking.expect == Expect::Unique ? firstOfFamily(solution, TransformSet::all())
                                                      : solution)
            .value_or(0);
    };
    std::vector<int> firstSeen(solutions.size(), -1);
    for (int i = 0; i < boards.count(); ++i) {
        if (std::ranges::binary_search(marking.invalid, i))
            continue;
        int& first = firstSeen[std::ranges::lower_bound(solutions, standIn(boards[i])) - solutions.begin()];
        if (first < 0)
            first = i;
        else
            marking.duplicates.push_back({i, first});
    }
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        if (firstSeen[i] < 0 && standIn(boardOf(solutions[i], boards.boardSize())) == solutions[i])
            marking.missing.push_back(solutions[i]);
    }
}

} // namespace

std::optional<int> Marking::earlierCopyOf(int board) const
{
    const auto found = std::ranges::lower_bound(duplicates, board, {}, &Duplicate::board);
    return found != duplicates.end() && found->board == board ? std::optional(found->earlier) : std::nullopt;
}

bool isSolution(const Board& board)
{
    Collisions taken;
    for (const Square queen : board.queens()) {
        if (taken.attacks(queen))
            return false;
        taken.add(queen);
    }
    return std::ssize(board.queens()) == board.size();
}

Marking markHomework(const Reading& reading, Expect expect)
{
    const BoardList& boards = reading.boards;
    const bool comparable = reading.size() <= maxExpectedSize;
    if (expect != Expect::Any && !comparable)
        throw InputError(Fault::TooLargeToCompare, reading.size());
    Marking marking;
    marking.expect = expect;
    for (int i = 0; i < boards.count(); ++i) {
        if (!isSolution(boards[i]))
            marking.invalid.push_back(i);
    }
    const bool compared = comparable && (expect != Expect::Any || !marking.invalid.empty());
    const std::vector<BoardKey> solutions = compared ? solutionKeys(reading.size()) : std::vector<BoardKey>();
    if (expect != Expect::Any)
        compareWithExpected(marking, boards, solutions);
    marking.faultless = marking.invalid.empty() && marking.duplicates.empty() && marking.missing.empty() &&
                        reading.misfits.empty() && (expect != Expect::Any || !boards.isEmpty());
    if (compared && !marking.faultless && reading.misfits.empty())
        marking.diagnosis = diagnose(boards, solutions, reading.notation != Notation::Columns);
    return marking;
}

std::vector<Attack> attacksToName(const Board& board)
{
    return std::ssize(board.queens()) > 2 * maxSize ? std::vector<Attack>() : conflicts(board.queens());
}

} // namespace queenscope
