#pragma once

#include "core/board/problem.h"
#include "core/notation/reading.h"

#include <utility>

// Numbers, squares and problems from arguments. The `read` functions throw InputError.
namespace queenscope {

/// Decimal digits, which may be grouped in threes by commas, spaces or underscores.
std::optional<std::uint64_t> wholeNumber(std::string_view text);

/// `what` names the value in the error message.
std::uint64_t readNumber(std::string_view text, std::string_view what, std::uint64_t least,
                         std::uint64_t most);

int readSize(std::string_view text);

/// `3,5` (row, column) or `d5`.
Square readSquare(std::string_view text, int size);

/// Adds squares that are written as for `readSquare`.
Problem readProblem(const Problem& base, std::span<const std::string> givens,
                    std::span<const std::string> blocked);

/// Adds given queens and blocked squares to a sound problem, which stays sound.
Problem withSquares(Problem problem, std::span<const Square> givens, std::span<const Square> blocked);

/// What is found of a board that is too large for a `Board`.
struct LargeBoard {
    int size = 0;
    /// The first two queens who attack each other, counted from 1.
    std::optional<std::pair<Square, Square>> clash;
};

/// If the text is one line of more than 64 numbers, each a row's column from 0 or from 1, with nothing else
/// but brackets and commas. It takes linear time.
std::optional<LargeBoard> largeBoardIn(std::u16string_view text);

// A problem from the text of a file. These throw InputError.

/// Whether a line begins as those of a CSPLib parameter file do. Such a text is never read as a board.
bool hasParameters(std::u16string_view text);

/// A CSPLib parameter file of problem 079 or 080, or else one board whose queens are given. In a grid, `*`
/// blocks a square. The result is sound.
Problem readProblemFile(std::u16string_view text, ReadOptions options = {});

/// The same, if the text can only be meant as a problem: it has parameters, or stars that are not its queens.
std::optional<Problem> problemIn(std::u16string_view text);

} // namespace queenscope
