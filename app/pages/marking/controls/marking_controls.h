#pragma once

#include "app/pages/marking/marking_page.h"
#include "app/widgets/screens/screen.h"

namespace queenscope {

// The parts of Mark a class. Each adds its commands to `menu`.

/// Changes the assignment, runs the programs and exports.
QWidget* makeClassBar(const Shared& shared, MarkingPage& page, QMenu* menu);
QWidget* makeClassExportButton(const Shared& shared, MarkingPage& page, QMenu* menu, QWidget* owner);
/// Searches and sorts the students.
QWidget* makeStudentSearch(const Styling& styling, MarkingPage& page, QMenu* menu);
/// The chosen student's mark and comment.
QWidget* makeVerdictRow(const Styling& styling, MarkingPage& page, QMenu* menu);

} // namespace queenscope
