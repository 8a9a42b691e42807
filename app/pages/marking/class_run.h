#pragma once

#include "app/pages/marking/sources.h"
#include "core/base/progress.h"

namespace queenscope {

int programsAmong(const std::vector<Source>& sources);

/// Runs each Python file, which then stands for its output and carries its first mistake. Throws InputError
/// if there is no Python.
std::vector<Source> runPrograms(std::vector<Source> sources, int size, const Progress& progress);

} // namespace queenscope
