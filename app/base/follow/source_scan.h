#pragma once

#include "app/base/follow/student_program.h"

#include <QStringList>

namespace queenscope {

// What can be told from a program's text, without parsing it.

/// Java, C or C++, with spaces in place of its comments and of what is in its quotes.
QString withoutComments(const QString& source);

/// Or, in Python, a test of `__name__`.
bool hasMain(const QString& source);

/// In Java, C or C++, the functions whose names lead back to themselves. Their calls are recorded.
QStringList functionsThatMayRecurse(const StudentProgram& program);

/// For a file that nothing calls, such as `Solution().solveNQueens(6)`. Empty unless some function takes just
/// a size.
QString guessedCall(const StudentProgram& program, int size);

/// The first file of Java, C or C++, so that it prints what `call` gives. Its lines keep their numbers.
QString withCall(const StudentProgram& program, const QString& call);

/// Whether a line is a call of a function and nothing else, so that its result is lost.
bool isBareCall(const QStringList& lines, int index, const QString& function);

} // namespace queenscope
