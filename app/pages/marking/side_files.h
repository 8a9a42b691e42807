#pragma once

#include "app/pages/marking/submission.h"

#include <span>

namespace queenscope {

bool isNamedAsNotes(const QString& name);

/// Skips those of one student's files that are not their answer, such as notes, a helper module or a first
/// try at a smaller board. A wrong board or a crash is never skipped, and a student with no answer keeps a
/// row.
void skipSideFiles(std::span<Submission> files);

} // namespace queenscope
