#pragma once

#include "app/pages/marking/marks.h"

namespace queenscope {

// What goes back to the course site. These throw InputError.

/// A row for each student, which a spreadsheet takes for text and numbers alone.
QByteArray marksAsCsv(const Marks& marks);

/// Writes `NAME.feedback.html` for each student into a folder, which is made if need be. For each of their
/// files it has the verdict, any likely mistake, and the first board that is wrong or missing. A namesake's
/// page is never replaced: the name gets a number.
void writeFeedback(const Marks& marks, const QString& folder, const Progress& progress);
/// Whether a folder has such pages already, which a teacher may have added to.
bool holdsFeedback(const QString& folder);
/// The same pages. Those of Moodle's students are named so that it takes them back.
QByteArray feedbackAsZip(const Marks& marks, const Progress& progress);

} // namespace queenscope
