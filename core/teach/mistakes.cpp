#include "core/teach/mistakes.h"

#include "core/count/solutions.h"

namespace queenscope {
namespace {

/// Whether a faulty program takes a new queen to be attacked by an earlier one.
using FaultyTest = bool (*)(Square earlier, Square queen, int size);

bool sharesDiagonal(Square a, Square b)
{
    return a.diagPlus() == b.diagPlus() || a.diagMinus() == b.diagMinus();
}

constexpr std::array<std::pair<Mistake, FaultyTest>, 8> faultyTests{{
    {Mistake::NoDiagonalTest, [](Square a, Square b, int) { return a.column == b.column; }},
    {Mistake::OneDiagonal,
     [](Square a, Square b, int) { return a.column == b.column || a.diagPlus() == b.diagPlus(); }},
    {Mistake::OneDiagonal,
     [](Square a, Square b, int) { return a.column == b.column || a.diagMinus() == b.diagMinus(); }},
    {Mistake::NoColumnTest, [](Square a, Square b, int) { return sharesDiagonal(a, b); }},
    {Mistake::AdjacentRowsOnly,
     [](Square a, Square b, int) {
         return a.column == b.column || (a.row + 1 == b.row && sharesDiagonal(a, b));
     }},
    {Mistake::SkipsFirstRow,
     [](Square a, Square b, int) { return a.row > 1 && sharedLine(a, b).has_value(); }},
    {Mistake::SkipsPreviousRow,
     [](Square a, Square b, int) { return a.row + 1 < b.row && sharedLine(a, b).has_value(); }},
    {Mistake::WrappedDiagonals,
     [](Square a, Square b, int size) {
         return a.column == b.column || (a.diagPlus() - b.diagPlus()) % size == 0 ||
                (a.diagMinus() - b.diagMinus()) % size == 0;
     }},
}};

bool printsNext(BoardKey key, std::span<const BoardKey>& rest)
{
    if (rest.empty() || rest.front() != key)
        return false;
    rest = rest.subspan(1);
    return true;
}

/// Runs a faulty search for as long as it prints the next of `rest`, so a wrong guess ends early.
bool replays(FaultyTest test, int size, int rows, std::vector<Square>& queens, BoardKey key,
             std::span<const BoardKey>& rest)
{
    if (std::ssize(queens) == rows)
        return printsNext(key, rest);
    for (Square queen{static_cast<int>(queens.size()) + 1, 1}; queen.column <= size; ++queen.column) {
        if (std::ranges::any_of(queens, [&](Square earlier) { return test(earlier, queen, size); }))
            continue;
        queens.push_back(queen);
        if (!replays(test, size, rows, queens, key << 4 | static_cast<BoardKey>(queen.column), rest))
            return false;
        queens.pop_back();
    }
    return true;
}

bool passes(FaultyTest test, const Board& board)
{
    const auto& queens = board.queens();
    for (auto queen = queens.begin(); queen != queens.end(); ++queen) {
        if (std::any_of(queens.begin(), queen,
                        [&](Square earlier) { return test(earlier, *queen, board.size()); }))
            return false;
    }
    return true;
}

/// The same for a search that marks the squares below a queen as attacked, and to undo that clears them all,
/// even those that another queen attacks.
bool replaysClearingMarks(int size, int row, std::vector<Mask>& marked, BoardKey key,
                          std::span<const BoardKey>& rest)
{
    if (row > size)
        return printsNext(key, rest);
    for (int column = 1; column <= size; ++column) {
        if (hasBit(marked[row - 1], column))
            continue;
        const Collisions attacks(std::array{Square{row, column}});
        for (int below = row + 1; below <= size; ++below)
            marked[below - 1] |= attacks.crossing({Axis::Row, below});
        if (!replaysClearingMarks(size, row + 1, marked, key << 4 | static_cast<BoardKey>(column), rest))
            return false;
        for (int below = row + 1; below <= size; ++below)
            marked[below - 1] &= ~attacks.crossing({Axis::Row, below});
    }
    return true;
}

/// Whether a board is what comes of giving each row its first safe square, and never taking a queen back. At
/// a row without one, the program may stop or go on.
bool isGreedy(const Board& board)
{
    std::vector<Square> queens;
    for (int row = 1; row <= board.size(); ++row) {
        const Mask open = ~Collisions(queens).crossing({Axis::Row, row});
        if (const Square first{row, firstPosition(open)}; first.isOn(board.size()))
            queens.push_back(first);
        else if (queens == board.queens())
            return true;
    }
    return queens == board.queens();
}

/// Whether these are all the ways to fill every row but the last, which is empty or never changes.
bool stopsOneRowEarly(const BoardList& boards, Transform transform)
{
    const int size = boards.boardSize();
    std::vector<BoardKey> printed;
    std::set<int> lastColumns;
    for (int i = 0; i < boards.count() && lastColumns.size() < 2; ++i) {
        std::vector<Square> queens = image(boards[i], transform).queens();
        if (std::ssize(queens) == size - 1)
            queens.push_back({size, 0});
        const auto key = std::ssize(queens) == size ? keyOf({size, queens}) : std::nullopt;
        if (!key)
            return false;
        lastColumns.insert(queens.back().column);
        printed.push_back(*key >> 4);
    }
    std::ranges::sort(printed);
    std::span<const BoardKey> rest = printed;
    std::vector<Square> queens;
    return size > 3 && lastColumns.size() == 1 &&
           replays([](Square a, Square b, int) { return sharedLine(a, b).has_value(); }, size, size - 1,
                   queens, 0, rest) &&
           rest.empty();
}

void addFitting(std::set<Mistake>& fitting, std::span<const BoardKey> printed,
                std::span<const BoardKey> solutions, int size)
{
    // A program that looks for one solution prints only its first board. If that is right, it shows no faulty
    // test.
    const bool firstAlone = printed.size() == 1 && !std::ranges::binary_search(solutions, printed.front());
    for (const auto& [mistake, test] : faultyTests) {
        std::vector<Square> queens;
        auto rest = printed;
        if (passes(test, boardOf(printed.front(), size)) &&
            (replays(test, size, size, queens, 0, rest) || firstAlone) && rest.empty())
            fitting.insert(mistake);
    }
    std::vector<Mask> marked(size);
    if (auto rest = printed; (replaysClearingMarks(size, 1, marked, 0, rest) || firstAlone) && rest.empty())
        fitting.insert(Mistake::UndoClearsSharedMarks);
    if (printed.size() < solutions.size() && std::ranges::equal(printed, solutions.first(printed.size())))
        fitting.insert(printed.size() == 1 ? Mistake::FirstSolutionOnly : Mistake::StoppedEarly);
    if (const std::size_t copies = solutions.empty() ? 0 : printed.size() / solutions.size(); copies > 1) {
        std::vector<BoardKey> output;
        for (const BoardKey key : solutions)
            output.insert(output.end(), copies, key);
        if (std::ranges::equal(printed, output))
            fitting.insert(Mistake::ResultsNotReset);
    }
    if (size % 2 == 0)
        return;
    for (const auto& [mistake, copies] :
         {std::pair{Mistake::MiddleColumnTwice, 2U}, {Mistake::MiddleColumnDropped, 0U}}) {
        std::vector<BoardKey> output;
        for (const BoardKey key : solutions)
            output.insert(output.end(),
                          static_cast<int>(key >> (4 * (size - 1))) == (size + 1) / 2 ? copies : 1, key);
        if (std::ranges::equal(printed, output))
            fitting.insert(mistake);
    }
}

} // namespace

std::string_view name(Mistake mistake)
{
    constexpr std::array names{"no-diagonal-test",    "one-diagonal",          "no-column-test",
                               "adjacent-rows-only",  "skips-first-row",       "skips-previous-row",
                               "wrapped-diagonals",   "first-solution-only",   "board-not-copied",
                               "middle-column-twice", "middle-column-dropped", "undo-clears-shared-marks",
                               "results-not-reset",   "stops-one-row-early",   "never-backtracks",
                               "stopped-early",       "finds-nothing"};
    return names.at(static_cast<std::size_t>(mistake));
}

std::set<Mistake> diagnose(const BoardList& boards, std::span<const BoardKey> solutions, bool eitherWay)
{
    std::set<Mistake> fitting;
    int same = 0;
    while (same < boards.count() && boards[same] == boards[0])
        ++same;
    if (same > 1 && same == boards.count() && same == std::ssize(solutions))
        fitting.insert(Mistake::BoardNotCopied);
    for (const Transform transform : {Transform::Identity, Transform::ReflectDiagonal}) {
        if (boards.isEmpty() || (transform != Transform::Identity && !eitherWay))
            break;
        if (boards.count() == 1 && boards.boardSize() > 3 && isGreedy(image(boards[0], transform)))
            fitting.insert(Mistake::NeverBacktracks);
        if (stopsOneRowEarly(boards, transform))
            fitting.insert(Mistake::StopsOneRowEarly);
        std::vector<BoardKey> printed;
        for (int i = 0; i < boards.count() && i == std::ssize(printed); ++i) {
            if (const auto key = keyOf(image(boards[i], transform)))
                printed.push_back(*key);
        }
        std::ranges::sort(printed);
        if (std::ssize(printed) == boards.count() && !std::ranges::equal(printed, solutions))
            addFitting(fitting, printed, solutions, boards.boardSize());
    }
    return fitting;
}

} // namespace queenscope
