#pragma once

#include "tests/support/process.h"

namespace queenscope::test {

inline QString samplePath(const QString& name)
{
    return SOURCE_DIR "/tests/data/programs/" + name;
}

/// Wine has none.
inline bool hasPython()
{
    return runProgram("python3", {"--version"}).code == 0;
}

/// A version manager's launcher may take longer than the program that it starts.
inline void namePython()
{
    qputenv("QUEENSCOPE_PYTHON",
            runProgram("python3", {"-c", "import sys; print(sys.executable)"}).out.trimmed().toUtf8());
}

} // namespace queenscope::test
