#pragma once

#include "app/base/follow/student_program.h"

#include <QStringList>

namespace queenscope {

// The user's own tools. An environment variable names each, or else it is looked for where its installers put
// it.

enum class Tool : std::uint8_t { Python, Javac, CCompiler, CppCompiler, Gdb };

/// The likeliest first. Throws InputError if there is none.
QStringList candidatesFor(Tool tool);

/// Says what is missing, and how to get it.
[[noreturn]] void refuseWithout(Tool tool);

} // namespace queenscope
