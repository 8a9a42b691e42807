#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <type_traits>
#include <vector>

namespace queenscope {

/// What is wrong with some input. The arguments of each follow it.
enum class Fault : std::uint8_t {
    Worded, // a whole sentence, which the core never gives

    NotInRange,     // what, least, most, text
    NotASquare,     // text
    SquareOffBoard, // text, N
    NoChessName,    // text
    GivenOnBlocked, // square
    GivensAttack,   // two squares, and the kind and number of their line

    Empty,
    NotPlainText,
    LineTooLong,   // line
    NestedTooDeep, // line
    NoBoard,
    NoBoardFits, // this and the next are MisfitErrors
    HasMisfit,
    NotOneBoard, // boards
    TooManyRows,
    OnlyEmptyLists,
    UnclearBase, // a line with a 0, a line with N, N
    UnclearSize, // the largest row or column
    UnclearQueen,
    UnclearBlocks,
    UnclearGaps,
    ArrayAddress, // line
    AllWrong,     // boards; this and the next are ReadAsErrors
    MostlyUnread, // lines read, lines
    IsAProblem,

    UnknownParameter,  // line
    NotWholeNumbers,   // line
    NotPairs,          // key, line
    ParameterOffBoard, // key, line, square, first row, last row
    NoSizeParameter,
    NotADiagonal,  // line, pair, the last diagonal
    DiagonalCount, // stated, found
    OtherSize,     // its N, the N asked for

    NoPlaceLine,
    LogBeginsLate,   // step
    LogOfOtherBoard, // line, N
    IsALog,

    NotACheckpoint,
    CheckpointVersion, // version
    WrongChecksum,
    OtherCount, // its line, the line expected
    SenselessTotals,

    NotAnExerciseCode, // an example
    MistypedExerciseCode,
    ChangedResult,
    SeveralResults,
    TooLargeToCompare, // N
    WorksheetSize,     // N
    TooFewFreeQueens,
    Unsolvable,
};

/// Something that a user typed or saved cannot be used. The programs put it into words.
class InputError : public std::exception {
public:
    template <typename... Values>
    explicit InputError(Fault code, const Values&... values) : fault(code), arguments{asText(values)...}
    {
    }

    Fault fault;
    std::vector<std::string> arguments;

private:
    template <typename Value>
    static std::string asText(const Value& value)
    {
        if constexpr (std::is_integral_v<Value>)
            return std::to_string(value);
        else
            return std::string(value);
    }
};

} // namespace queenscope
