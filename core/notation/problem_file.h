#pragma once

#include "core/board/problem.h"
#include "core/notation/reading.h"

// A problem from the text of a file. These throw InputError.
namespace queenscope {

/// Whether a line begins as those of a CSPLib parameter file do. Such a text is never read as a board.
bool hasParameters(std::u16string_view text);

/// A CSPLib parameter file of problem 079 or 080, or else one board whose queens are given. In a grid, `*`
/// blocks a square. The result is sound.
Problem readProblemFile(std::u16string_view text, ReadOptions options = {});

/// The same, if the text can only be meant as a problem: it has parameters, or stars that are not its queens.
std::optional<Problem> problemIn(std::u16string_view text);

} // namespace queenscope
