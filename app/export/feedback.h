#pragma once

#include "app/model/practice/marks.h"

namespace queenscope {

/// A page for one student: the verdict, any likely mistake, and the first board that is wrong or missing.
QByteArray feedbackPage(const Submission& submission);

/// Writes `NAME.feedback.html` into a folder, which is made if need be, for each submission that was not
/// skipped. Returns how many. Throws InputError.
int writeFeedback(const Marks& marks, const QString& folder, const Progress& progress);

} // namespace queenscope
