#pragma once

#include "app/pages/marking/marks.h"

namespace queenscope {

/// Writes `NAME.feedback.html` for each student into a folder, which is made if need be. For each of their
/// files it has the verdict, any likely mistake, and the first board that is wrong or missing. A namesake's
/// page is never replaced: the name gets a number. Returns how many pages. Throws InputError.
int writeFeedback(const Marks& marks, const QString& folder, const Progress& progress);

/// Whether a folder has such pages already, which a teacher may have added to.
bool holdsFeedback(const QString& folder);

} // namespace queenscope
