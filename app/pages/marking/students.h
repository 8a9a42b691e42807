#pragma once

#include "app/pages/marking/marks.h"

namespace queenscope {

/// All that one student has handed in. It points into the marks.
struct Student {
    /// The path of their one file, or else of their folder.
    QString name;
    /// Those that were checked, the one that decides the result first. If there is none, one that was
    /// skipped.
    std::vector<const Submission*> files;
    Source::Root root;

    /// Without the folders of the teacher's computer.
    [[nodiscard]] QString ownName() const { return name.mid(root.length); }
};

std::vector<Student> studentsOf(const Marks& marks);

/// A row for each student, which a spreadsheet takes for text and numbers alone.
QByteArray marksAsCsv(const Marks& marks);

/// Writes `NAME.feedback.html` for each student into a folder, which is made if need be. For each of their
/// files it has the verdict, any likely mistake, and the first board that is wrong or missing. A namesake's
/// page is never replaced: the name gets a number. Returns how many pages. Throws InputError.
int writeFeedback(const Marks& marks, const QString& folder, const Progress& progress);

/// Whether a folder has such pages already, which a teacher may have added to.
bool holdsFeedback(const QString& folder);

} // namespace queenscope
