#pragma once

#include "core/follow/recording.h"

#include <string_view>

namespace queenscope {

/// Reads what resources/tracer writes, as far as it goes. Each line is a letter and its fields. Texts and
/// decisions are numbered as they are defined, and text 0 is empty.
///
///     T words                                  defines a text
///     D call line result number…               defines a decision
///     F function transposed                    the recursive function; 1 if its pairs are (column, row)
///     B board, A board                         the variable that was read, and each that might have been
///     O obstacle                               why none was
///     W variable                               a grid whose rows are all one list
///     S size                                   a search begins; 0 if its size is not known
///     C label line variables keeps row column… a call, with its new queens, or all if it keeps no board
///     H decision                               a helper has returned to the present call
///     R line signs, X line signs               a return, or an exception that passes through
///     E ending line message output-cut         the end of the run
///
/// Of a program that searches several sizes, it keeps `wanted` or else the one with the most calls.
Recording readTrace(std::string_view text, std::optional<int> wanted = {});

} // namespace queenscope
