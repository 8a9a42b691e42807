#pragma once

#include "app/base/follow/student_program.h"
#include "core/base/progress.h"
#include "core/follow/trace_recording.h"

#include <QStringList>

namespace queenscope {

inline constexpr int programSeconds = 60;

struct RunRequest {
    /// Unless these are given, it is the program's input and its argument, and that of a call that is
    /// guessed.
    std::optional<int> size = std::nullopt;
    /// The variable to read as the board. Without one, the best is chosen.
    QString board = {};
    /// What to run, in the program's language.
    QString call = {};
    std::optional<QString> input = std::nullopt;
    QStringList arguments = {};
    int seconds = programSeconds;
};

struct TracedRun {
    /// A longer recording is not kept as text, and so cannot go into a slide.
    static constexpr qsizetype longestText = 500'000;

    TracePointer trace;
    QString output;
    /// As its recorder wrote it.
    QString text = {};

    static TracedRun of(const QString& text, const QString& output);
};

/// Runs a program with the user's own tools, in a scratch folder, and waits for it. However that ends, its
/// children end too. Throws InputError if a tool is missing, and Stopped if `progress` says so.
TracedRun runTraced(const StudentProgram& program, const RunRequest& request, const Progress& progress);

} // namespace queenscope
