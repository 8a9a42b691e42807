#pragma once

#include "core/board/problem.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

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

} // namespace queenscope
