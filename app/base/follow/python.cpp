#include "app/base/follow/python.h"

#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace queenscope {
namespace {

/// The tracer keeps to smaller limits. These are for a program that gets round it, or keeps it from running.
constexpr qint64 mostRawOutput = qint64{32} << 20;
constexpr int graceSeconds = 5;

QString chosenPython()
{
    return qEnvironmentVariable("QUEENSCOPE_PYTHON");
}

QStringList pythonsToTry()
{
    if (!chosenPython().isEmpty())
        return {QDir::fromNativeSeparators(chosenPython()).contains('/') // it is started from another folder
                    ? QFileInfo(chosenPython()).absoluteFilePath()
                    : chosenPython()};
    QStringList found;
    for (const char* name : {"python3", "py", "python"})
        found << QStandardPaths::findExecutable(name);
    found.removeAll(QString());
    return found;
}

QProcessEnvironment tracersEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // With the first, Python finds neither the tracer nor the program's own modules. With the second it never
    // ends.
    for (const char* name : {"PYTHONSAFEPATH", "PYTHONINSPECT"})
        environment.remove(name);
    // NumPy's libraries set memory aside for each core, which on a large machine is more than the limit.
    for (const char* name : {"OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS"})
        environment.insert(name, "1");
    return environment;
}

QByteArray startOf(const QString& path, qint64 most)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(most, file.size())) : QByteArray();
}

void writeScratchFiles(const QDir& folder, const PythonProgram& program, const RunRequest& request)
{
    folder.mkdir("queenscope_tracer");
    for (const QFileInfo& module : QDir(":/tracer").entryInfoList())
        writeWholeFile(folder.filePath("queenscope_tracer/" + module.fileName()),
                       startOf(module.filePath(), module.size()));
    writeWholeFile(folder.filePath("source"), program.source.toUtf8());
    writeWholeFile(folder.filePath("input"),
                   request.size ? QByteArray::number(*request.size) + '\n' : QByteArray());
}

/// The tracer ends the program's children once `process` is gone.
void awaitEnd(QProcess& process, const QString& output, int seconds, const Progress& progress)
{
    const QDeadlineTimer deadline(std::chrono::seconds(seconds + graceSeconds));
    bool goesOn = true;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(30)) {
        goesOn = goesOn && (!progress || progress(0));
        if (!goesOn || deadline.hasExpired() || QFileInfo(output).size() > mostRawOutput)
            process.kill();
    }
    if (!goesOn)
        throw Stopped();
}

} // namespace

bool isPythonFile(const QString& path)
{
    return path.endsWith(".py", Qt::CaseInsensitive) || path.endsWith(".pyw", Qt::CaseInsensitive);
}

TracedRun runTraced(const PythonProgram& program, const RunRequest& request, const Progress& progress)
{
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        throw Refusal(Words::tr("no scratch folder could be made: %1").arg(scratch.errorString()));
    writeScratchFiles(scratch.path(), program, request);
    const QStringList arguments =
        QStringList{"-B",
                    "-X",
                    "utf8",
                    "-m",
                    "queenscope_tracer",
                    QDir::toNativeSeparators(program.path),
                    QString::number(request.seconds),
                    request.board} +
        (request.arguments.isEmpty() && request.size ? QStringList(QString::number(*request.size))
                                                     : request.arguments);
    // Windows has a `python3` that only advertises its store, and `python` may be too old. Neither starts a
    // recording.
    for (const QString& python : pythonsToTry()) {
        QProcess process;
        process.setWorkingDirectory(scratch.path());
        process.setProcessEnvironment(tracersEnvironment());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setStandardOutputFile(scratch.filePath("output"));
        process.start(python, arguments);
        awaitEnd(process, scratch.filePath("output"), request.seconds, progress);
        if (QFile::exists(scratch.filePath("recording")))
            return {startOf(scratch.filePath("recording"), qint64{256} << 20),
                    QString::fromUtf8(startOf(scratch.filePath("output"), qint64{8} << 20))};
    }
    if (!chosenPython().isEmpty())
        throw Refusal(
            Words::tr("QUEENSCOPE_PYTHON names '%1', which is no Python 3.8 or later").arg(chosenPython()));
    throw Refusal(Words::tr(
        "this computer has no Python 3.8 or later; install it from python.org, or name yours in the "
        "environment variable QUEENSCOPE_PYTHON"));
}

} // namespace queenscope
