#pragma once

#include "core/base/input_error.h"
#include "core/base/lists.h"
#include "core/base/progress.h"
#include "core/notation/board_list.h"

#include <bitset>
#include <string_view>

// The one reader of boards, in whatever notation people and programs write them. It throws InputError.
namespace queenscope {

inline constexpr std::size_t maxInputBytes = std::size_t{256} << 20;
inline constexpr int maxNesting = 16;

enum class Notation : std::uint8_t { Grid, Fen, Columns, Pairs, Chess };
constexpr std::string_view name(Notation notation)
{
    return pick(notation, "grid", "fen", "columns", "pairs", "chess");
}

/// How a text was read. A grid is named for the mark that was taken to be a queen.
enum class Manner : std::uint8_t {
    GridOfQs,
    GridOfOnes,
    GridOfRareMarks,
    EmptyGrid,
    Fen,
    ColumnsFromZero,
    ColumnsFromOne,
    PairsFromZero,
    PairsFromOne,
    Chess
};

/// From 1, both ends included.
struct LineRange {
    int first = 0;
    int last = 0;

    friend bool operator==(LineRange, LineRange) = default;
};

/// A line that looks like a board, but cannot be one of these.
struct Misfit {
    enum class Why : std::uint8_t {
        Length,
        Width,
        Height,
        OffBoard,
        NotANumber,
        SquareTwice,
        CutShort,
        OtherNotation
    };
    int line = 0;
    Why why = Why::Length;
    int found = 0; // the length, width, height or number that is wrong
};

struct MisfitError : InputError {
    MisfitError(Fault code, Misfit first, int boardSize) : InputError(code), misfit(first), size(boardSize) {}
    Misfit misfit;
    int size;
};

/// A fault in a board, which may come of how it was read.
struct ReadAsError : InputError {
    ReadAsError(const InputError& cause, Manner how) : InputError(cause), manner(how) {}
    Manner manner;
};

struct Reading {
    Notation notation = Notation::Columns;
    Manner manner = Manner::ColumnsFromOne;
    BoardList boards;
    /// Of the first board, if stars were read as blocked squares.
    std::vector<Square> blocked;
    std::vector<Misfit> misfits;
    /// Lines that are neither empty, nor part of a board, nor misfits.
    std::vector<LineRange> passedOver;
    /// The sizes of whatever else in this notation might be a board.
    std::bitset<maxSize + 1> sizesSeen;

    [[nodiscard]] int size() const { return boards.boardSize(); }
    /// Of four queens or more. Text that was misread is all but never one, so this proves the reading.
    [[nodiscard]] bool holdsASolution() const;
};

/// What someone who knows the notation may say of it.
enum class StatedNotation : std::uint8_t { Grid, Columns, ColumnsFromZero, ColumnsFromOne, Squares };
inline constexpr auto allStatedNotations = allUpTo<StatedNotation::Squares>();
constexpr std::string_view name(StatedNotation notation)
{
    return pick(notation, "grid", "columns", "columns-from-0", "columns-from-1", "squares");
}

struct ReadOptions {
    /// Boards of any other size are misfits. With this, a text may hold no board at all.
    std::optional<int> size = std::nullopt;
    /// For a few squares, which do not tell the size of their board.
    std::optional<int> usualSize = std::nullopt;
    bool starsBlock = false;
    Progress progress = nullptr;
    std::optional<StatedNotation> notation = std::nullopt;
    /// With `size`: a list or a grid that is one row short is a board whose last row is empty.
    bool lastRowLeftOut = false;
};

Reading readBoards(std::u16string_view text, const ReadOptions& options = {});
/// For a text that must hold one board, and no misfit.
Reading readOneBoard(std::u16string_view text, const ReadOptions& options = {});

} // namespace queenscope
