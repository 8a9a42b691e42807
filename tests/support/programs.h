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

} // namespace queenscope::test
