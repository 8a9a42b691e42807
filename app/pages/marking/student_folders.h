#pragma once

#include "app/pages/marking/sources.h"

#include <span>

namespace queenscope {

/// Gives each folder in the class's to one student, unless it holds other students. The names of the sources
/// all begin with `folder`, which is empty or ends in a slash.
void findStudents(std::span<Source> sources, const QString& folder);

/// Cuts sources into those of each student. A file that is in no student's folder is a student by itself.
std::vector<std::pair<std::size_t, std::size_t>> studentRanges(std::span<const Source> sources);

} // namespace queenscope
