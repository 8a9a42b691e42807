#pragma once

#include "core/base/progress.h"

#include <QStringList>

#include <optional>

namespace queenscope {

inline constexpr std::size_t maxProgramBytes = std::size_t{1} << 20;
inline constexpr int programSeconds = 60;

struct PythonProgram {
    /// Where it is. Its own modules are found beside it.
    QString path;
    QString source;
};

struct RunRequest {
    /// Its standard input and, unless there are `arguments`, its argument.
    std::optional<int> size = std::nullopt;
    /// The variable to read as the board. Without one, the tracer chooses.
    QString board = {};
    QStringList arguments = {};
    int seconds = programSeconds;
};

struct TracedRun {
    QByteArray trace;
    QString output;
};

bool isPythonFile(const QString& path);

/// Runs a program under the user's own Python, in a scratch folder, and waits for it. However that ends, its
/// children end too. Throws InputError if there is no Python, and Stopped if `progress` says so.
TracedRun runTraced(const PythonProgram& program, const RunRequest& request, const Progress& progress);

} // namespace queenscope
