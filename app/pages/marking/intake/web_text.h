#pragma once

#include <QString>

namespace queenscope {

bool isHtml(const QString& text);

/// The text that a browser shows of a page, with each row of a table as a line. The main heading is left out,
/// since Canvas adds one with the name of the student and the assignment. QTextDocument would give each cell
/// a line, and needs fonts.
QString textOfHtml(QString html);

} // namespace queenscope
