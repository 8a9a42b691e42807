#pragma once

#include <QProcess>

namespace queenscope::test {

struct Outcome {
    int code = -1; // -1 if it crashed or hung
    QString out;
    QString error;
};

/// Runs a program with no display. Standard output goes to `outputFile`, if there is one.
inline Outcome runProgram(const QString& program, const QStringList& arguments,
                          const QString& outputFile = {})
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    process.setProcessEnvironment(environment);
    if (!outputFile.isEmpty())
        process.setStandardOutputFile(outputFile);
    process.start(program, arguments);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

inline Outcome cli(const QString& line)
{
    return runProgram(CLI_PROGRAM, QProcess::splitCommand(line));
}

} // namespace queenscope::test
