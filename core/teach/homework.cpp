#include "core/teach/homework.h"

#include "core/board/symmetry.h"

namespace queenscope {
namespace {

/// What a solution is known by: itself, or the first of its family.
BoardKey standInFor(const Board& solution, Expect expect)
{
    return (expect == Expect::Unique ? keyOf(firstOfFamily(solution, TransformSet::all())) : keyOf(solution))
        .value_or(0);
}

/// `standIns` has one for each board.
void compareWithExpected(Marking& marking, std::span<const BoardKey> standIns,
                         std::span<const BoardKey> solutions, int size)
{
    std::vector<int> firstSeen(solutions.size(), -1);
    for (int i = 0; i < std::ssize(standIns); ++i) {
        if (std::ranges::binary_search(marking.invalid, i))
            continue;
        int& first = firstSeen[std::ranges::lower_bound(solutions, standIns[i]) - solutions.begin()];
        if (first < 0)
            first = i;
        else
            marking.duplicates.push_back({i, first});
    }
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        if (firstSeen[i] < 0 && standInFor(boardOf(solutions[i], size), marking.expect) == solutions[i])
            marking.missing.push_back(solutions[i]);
    }
}

int repeatsAmong(std::vector<BoardKey> keys)
{
    std::ranges::sort(keys);
    return static_cast<int>(std::ranges::unique(keys).size());
}

/// A running count, subtotals, or the totals of other sizes, may stand beside the true one.
std::optional<Remarks::Total> wrongTotalIn(const ProgramOutput& output)
{
    std::optional<Remarks::Total> wrong;
    Count sum = 0;
    for (const Remarks::Total& total : output.remarks.totals) {
        if (total.size ? total.size != output.reading.size() : !output.otherSizes.empty())
            continue;
        if (total.count == static_cast<Count>(output.reading.boards.count()))
            return std::nullopt;
        wrong = total;
        sum = saturatingSum(sum, total.count);
    }
    return sum == static_cast<Count>(output.reading.boards.count()) ? std::nullopt : wrong;
}

/// Numbers that were misread seldom put one queen in every row and column.
bool hasAPermutation(const BoardList& boards)
{
    for (int i = 0; boards.boardSize() >= 4 && i < boards.count(); ++i) {
        const Board board = boards[i];
        const Collisions taken(board.queens());
        if (std::ssize(board.queens()) == board.size() && bitCount(taken.taken(Axis::Row)) == board.size() &&
            bitCount(taken.taken(Axis::Column)) == board.size())
            return true;
    }
    return false;
}

void requireTrust(const Homework& homework)
{
    const auto& [output, marking] = homework;
    const BoardList& boards = output.reading.boards;
    if (boards.isEmpty() || !marking.suspects.empty() || !output.otherSizes.empty() ||
        output.remarks.crashLine || hasAPermutation(boards))
        return;
    // A Q is a queen in any case.
    const Manner manner = output.reading.manner;
    if (boards.boardSize() >= 4 && (manner == Manner::GridOfQs || manner == Manner::Fen))
        return;
    if (boards.count() > 1 && std::ssize(marking.invalid) == boards.count())
        throw ReadAsError(InputError(Fault::AllWrong, boards.count()), manner);
    int unread = static_cast<int>(output.reading.misfits.size());
    for (const auto [first, last] : output.reading.passedOver)
        unread += last - first + 1;
    // A title and a total say nothing against one board.
    if (const int lines = output.remarks.lines; unread > 2 && 2 * unread > lines)
        throw ReadAsError(InputError(Fault::MostlyUnread, std::max(lines - unread, 1), lines), manner);
}

/// A program that stops a row early may print boards that are a row short, which pass for another size or for
/// none. This tries the sizes from `least` to `most`, unless one is stated.
std::optional<Homework> asRowShort(std::u16string_view text, ReadOptions options, int least, int most,
                                   Expect expect, AnswerKey& key)
{
    most = text.size() < 1U << 22 ? std::min(options.size.value_or(most), maxExpectedSize) : 0;
    options.lastRowLeftOut = true;
    for (int size = std::max(4, options.size.value_or(least)); size <= most; ++size) {
        options.size = size;
        try {
            Homework homework{{readBoards(text, options), {}, {}}, {}};
            if (homework.output.reading.boards.isEmpty() || !homework.output.reading.misfits.empty())
                continue;
            homework.marking = markHomework(homework.output, expect, key);
            if (homework.marking.diagnosis() == Mistake::StopsOneRowEarly)
                return homework;
        } catch (const InputError&) {
            // It is not of this size.
        }
    }
    return std::nullopt;
}

/// Empty lists do not tell their size, but there are as many as it has solutions.
std::optional<Homework> asUncopiedBoards(std::u16string_view text, ReadOptions options, Expect expect,
                                         AnswerKey& key)
{
    constexpr int largest = 12;
    for (int size = 4; size <= largest && text.size() < 1U << 22; ++size) {
        options.size = size;
        Homework homework{readOutput(text, options), {}};
        homework.marking = markHomework(homework.output, expect, key);
        if (homework.marking.diagnosis() == Mistake::BoardNotCopied)
            return homework;
    }
    return std::nullopt;
}

} // namespace

std::span<const BoardKey> AnswerKey::solutionsOf(int size)
{
    const auto [place, isNew] = m_solutions.try_emplace(size);
    if (isNew && size > 0)
        place->second = solutionKeys(size);
    return place->second;
}

Homework checkHomework(std::u16string_view text, const ReadOptions& options, Expect expect, AnswerKey& key)
{
    Homework homework;
    try {
        homework.output = readOutput(text, options);
    } catch (const InputError& error) {
        if (auto uncopied = error.fault == Fault::OnlyEmptyLists
                                ? asUncopiedBoards(text, options, expect, key)
                                : std::nullopt)
            return std::move(*uncopied);
        const bool mayBeShort = error.fault == Fault::NoBoardFits || error.fault == Fault::UnclearBase;
        if (auto shortened =
                mayBeShort ? asRowShort(text, options, 4, maxExpectedSize, expect, key) : std::nullopt)
            return std::move(*shortened);
        throw;
    }
    homework.marking = markHomework(homework.output, expect, key);
    const Reading& reading = homework.output.reading;
    if (homework.marking.suspects.empty() &&
        (!homework.marking.invalid.empty() || !reading.misfits.empty())) {
        if (auto shortened = asRowShort(text, options, reading.size(), reading.size() + 1, expect, key))
            return std::move(*shortened);
    }
    if (!options.notation)
        requireTrust(homework);
    return homework;
}

std::optional<int> Marking::earlierCopyOf(int board) const
{
    const auto found = std::ranges::lower_bound(duplicates, board, {}, &Duplicate::board);
    return found != duplicates.end() && found->board == board ? std::optional(found->earlier) : std::nullopt;
}

Marking markHomework(const ProgramOutput& output, Expect expect, AnswerKey& key)
{
    const Reading& reading = output.reading;
    const BoardList& boards = reading.boards;
    const bool comparable = reading.size() <= maxExpectedSize;
    const bool expectsList = expect != Expect::Any;
    if (expectsList && !comparable)
        throw InputError(Fault::TooLargeToCompare, reading.size());
    Marking marking;
    marking.expect = expect;
    std::vector<BoardKey> standIns;
    for (int i = 0; i < boards.count(); ++i) {
        if (const Board board = boards[i]; !isSolution(board)) {
            marking.invalid.push_back(i);
            if (expectsList)
                standIns.push_back(0);
        } else if (comparable) {
            standIns.push_back(standInFor(board, expect));
        }
    }
    const bool compared = comparable && (expectsList || !marking.invalid.empty());
    const auto solutions = compared ? key.solutionsOf(reading.size()) : std::span<const BoardKey>();
    if (expectsList)
        compareWithExpected(marking, standIns, solutions, reading.size());
    else
        marking.repeats = repeatsAmong(std::move(standIns));
    if (expect == Expect::All && !boards.isEmpty())
        marking.wrongTotal = wrongTotalIn(output);

    const bool unsolvable = reading.size() == 2 || reading.size() == 3;
    const bool boardsAreRight = marking.invalid.empty() && marking.duplicates.empty() &&
                                marking.missing.empty() && reading.misfits.empty() &&
                                (!boards.isEmpty() || (unsolvable && !output.wrongSize));
    marking.faultless = boardsAreRight && !marking.wrongTotal && !output.remarks.crashLine;
    if (output.remarks.crashLine && marking.invalid.empty() && (!boardsAreRight || !expectsList))
        marking.suspects = {Mistake::StoppedEarly};
    else if (output.findsNothing && !unsolvable)
        marking.suspects = {Mistake::FindsNothing};
    else if (compared && !boardsAreRight && reading.misfits.empty())
        marking.suspects = diagnose(boards, solutions, reading.notation != Notation::Columns);
    return marking;
}

std::vector<Attack> attacksToName(const Board& board)
{
    return std::ssize(board.queens()) > 2 * maxSize ? std::vector<Attack>() : conflicts(board.queens());
}

} // namespace queenscope
