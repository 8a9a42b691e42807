#pragma once

#include "app/options/command_line.h"
#include "core/notation/write.h"

// The options that several commands, and both programs, have in common.
namespace queenscope {

/// `--problem`, `--given` and `--block`.
std::vector<Option> squareOptions();
/// N and the square options, followed by `more`.
std::vector<Option> problemOptions(const std::vector<Option>& more);
/// The problem options, `--strategy` and `--order`, followed by `more`.
std::vector<Option> searchOptions(const std::vector<Option>& more);
Option boardFormatOption();

/// N may be left out only if there is a `usualSize`.
Problem problemFrom(const Arguments& arguments, std::optional<int> usualSize = {});
Search searchFrom(const Arguments& arguments, std::optional<int> usualSize = {});
BoardFormat boardFormatFrom(const Arguments& arguments, int size);

} // namespace queenscope
