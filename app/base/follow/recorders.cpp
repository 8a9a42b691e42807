#include "app/base/follow/recorders.h"

#include "app/base/follow/source_scan.h"
#include "app/base/follow/toolchain.h"
#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace queenscope {

namespace {

/// Python's recorder keeps to smaller limits. These are for any other, and for a program that gets round it.
constexpr qint64 mostRawOutput = qint64{32} << 20;
constexpr qint64 mostOutput = qint64{8} << 20;
constexpr int graceSeconds = 5;

QByteArray startOf(const QString& path, qint64 most)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(most, file.size())) : QByteArray();
}

QProcessEnvironment recordersEnvironment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // With the first, Python finds neither the recorder nor the program's own modules. With the second it
    // never ends. The third would have gdb fetch from a server, and Java announces the others in the
    // program's output.
    for (const char* name : {"PYTHONSAFEPATH", "PYTHONINSPECT", "DEBUGINFOD_URLS", "JAVA_TOOL_OPTIONS",
                             "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"})
        environment.remove(name);
    // NumPy's libraries set memory aside for each core, which on a large machine is more than the limit.
    for (const char* name : {"OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "OMP_NUM_THREADS"})
        environment.insert(name, "1");
    return environment;
}

/// One run, in a scratch folder. Each recorder says what it finds there, and what it leaves.
class RecorderRun {
public:
    RecorderRun(const StudentProgram& program, const RunRequest& request, const Progress& progress)
        : m_program(program), m_request(request), m_progress(progress),
          m_guess(request.size && request.call.isEmpty() ? guessedCall(program, *request.size) : QString()),
          m_arguments(request.arguments.isEmpty() && request.size
                          ? QStringList(QString::number(*request.size))
                          : request.arguments)
    {
        if (!m_scratch.isValid())
            throw Refusal(Words::tr("no scratch folder could be made: %1").arg(m_scratch.errorString()));
        const QString call = request.call + m_guess;
        for (const ProgramFile& file : program.files) {
            const bool isCalled = &file == program.files.data() && !call.isEmpty() &&
                                  program.language != ProgramLanguage::Python;
            write("src/" + file.name, (isCalled ? withCall(program, call) : file.text).toUtf8());
        }
        write("input",
              request.input.value_or(request.size ? QString("%1\n").arg(*request.size) : QString()).toUtf8());
    }

    TracedRun run()
    {
        const Tool tool = pick(m_program.language, Tool::Python, Tool::Javac, Tool::Gdb, Tool::Gdb);
        // Windows has a `python3` that only advertises its store, and any may be too old. Such a one starts
        // no recording.
        for (const QString& path : candidatesFor(tool)) {
            tool == Tool::Python ? runPython(path) : tool == Tool::Javac ? runJava(path) : runGdb(path);
            if (m_recording.exists())
                return result();
        }
        refuseWithout(tool);
    }

private:
    void write(const QString& name, const QByteArray& contents) const
    {
        QFile file(m_scratch.filePath(name));
        if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly) ||
            file.write(contents) != contents.size())
            throw Refusal(Words::tr("no scratch folder could be made: %1").arg(file.errorString()));
    }

    /// Returns their names, and adds their contents to a hash.
    QStringList copyRecorder(const QString& from, const QString& to, QCryptographicHash* hash = nullptr) const
    {
        QStringList names;
        for (const QFileInfo& file : QDir(":/recorders/" + from).entryInfoList(QDir::Files, QDir::Name)) {
            const QByteArray contents = startOf(file.filePath(), file.size());
            write(names.emplace_back(to + file.fileName()), contents);
            if (hash != nullptr)
                hash->addData(contents);
        }
        return names;
    }

    [[nodiscard]] QStringList fileNames() const
    {
        return mapped<QStringList>(m_program.files, [](const ProgramFile& file) { return file.name; });
    }

    void runPython(const QString& python)
    {
        copyRecorder("python", "queenscope_recorder/");
        const QDir folder(m_program.folder.isEmpty() ? m_scratch.filePath("src") : m_program.folder);
        await(python,
              QStringList{"-B", "-X", "utf8", "-m", "queenscope_recorder",
                          QDir::toNativeSeparators(folder.filePath(fileNames().first())),
                          QString::number(m_request.seconds), m_request.call, m_guess} +
                  m_arguments,
              "printed");
    }

    /// The recorder is compiled once for each JDK, which saves a second.
    void runJava(const QString& javac)
    {
        const QFileInfo compiler(QFileInfo(javac).canonicalFilePath());
        QCryptographicHash hash(QCryptographicHash::Sha256);
        hash.addData((compiler.filePath() + compiler.lastModified().toString(Qt::ISODate)).toUtf8());
        const QStringList sources = copyRecorder("java", "recorder/", &hash);
        const QString kept = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                             "/queenscope/recorder-" + hash.result().left(8).toHex();
        const auto isKept = [&] { return QFile::exists(kept + "/queenscope/Main.class"); };
        if (!isKept()) {
            await(javac, QStringList{"-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8",
                                     "-XDstringConcat=inline", "-d", "recorder"} +
                             sources);
            keepCopy(m_scratch.filePath("recorder/queenscope"), kept + "/queenscope");
        }
        QDir(m_scratch.path()).mkdir("work");
        await(compiler.dir().filePath("java"),
              QStringList{"-Xmx1g", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
                          "-Duser.language=en", "-Dfile.encoding=UTF-8", "-Djava.awt.headless=true", "-cp",
                          isKept() ? kept : "../recorder", "queenscope.Main", fileNames().join('/'),
                          functionsThatMayRecurse(m_program).join('/')} +
                  m_arguments,
              "printed", "work");
    }

    /// In one go, since another run may be looking for it.
    static void keepCopy(const QString& from, const QString& to)
    {
        const QFileInfoList classes = QDir(from).entryInfoList({"*.class"});
        QFileInfo(to).dir().mkpath(".");
        const QTemporaryDir copy(to);
        const auto copies = [&](const QFileInfo& file) {
            return QFile::copy(file.filePath(), copy.filePath(file.fileName()));
        };
        if (copy.isValid() && !classes.isEmpty() && std::ranges::all_of(classes, copies))
            QDir().rename(copy.path(), to);
    }

    void runGdb(const QString& gdb)
    {
        const QString compiler =
            candidatesFor(m_program.language == ProgramLanguage::C ? Tool::CCompiler : Tool::CppCompiler)
                .first();
        copyRecorder("native", {});
        write("confinement.py", startOf(":/recorders/python/confinement.py", mostOutput));
        write("request.json",
              QJsonDocument({{"compiler", compiler},
                             {"folder", m_program.folder.isEmpty() ? "." : m_program.folder},
                             {"files", QJsonArray::fromStringList(fileNames())},
                             {"followed", QJsonArray::fromStringList(functionsThatMayRecurse(m_program))},
                             {"arguments", QJsonArray::fromStringList(m_arguments)},
                             {"size", m_request.size.value_or(0)}})
                  .toJson());
        // The program's own libraries lie beside its compiler on Windows.
        m_environment.insert("PATH", m_environment.value("PATH") + QDir::listSeparator() +
                                         QFileInfo(compiler).path());
        await(gdb, {"-nx", "-batch", "-iex", "set auto-load local-gdbinit off", "-ex",
                    "python import sys; sys.path.insert(0, ''); import native_main; native_main.main()"});
    }

    /// A recorder ends all that it has started once its standard input closes.
    void await(const QString& tool, const QStringList& arguments, const QString& output = "log",
               const QString& folder = ".")
    {
        QProcess process;
        process.setWorkingDirectory(m_scratch.filePath(folder));
        process.setProcessEnvironment(m_environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setStandardOutputFile(m_scratch.filePath(output));
        process.start(tool, arguments);
        const QDeadlineTimer deadline(std::chrono::seconds(m_request.seconds + graceSeconds));
        bool goesOn = true;
        while (process.state() != QProcess::NotRunning && !process.waitForFinished(30)) {
            readRecording();
            goesOn = goesOn && (!m_progress || m_progress(0));
            m_isLate = deadline.hasExpired();
            if (!goesOn || m_isLate || QFileInfo(m_scratch.filePath("printed")).size() > mostRawOutput) {
                process.closeWriteChannel();
                if (!process.waitForFinished(500))
                    process.kill();
            }
        }
        if (!goesOn)
            throw Stopped();
    }

    /// As far as it is written, so that little is left to read when the program ends.
    void readRecording()
    {
        if (m_recording.isOpen() || m_recording.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            for (QByteArray part; !(part = m_recording.read(1 << 16)).isEmpty();)
                m_reader.read({part.constData(), static_cast<std::size_t>(part.size())});
        }
    }

    [[nodiscard]] TracedRun result()
    {
        readRecording();
        if (m_isLate)
            m_reader.readLine("E\ttime");
        RunTrace trace = std::move(m_reader).finish();
        trace.isOutputCut |= QFileInfo(m_scratch.filePath("printed")).size() > mostOutput;
        // Python names files by their whole paths, and these words may go into a slide or to a student.
        QString output = QString::fromUtf8(startOf(m_scratch.filePath("printed"), mostOutput));
        output.remove(QDir::toNativeSeparators(m_scratch.filePath("src/")))
            .remove(QDir::toNativeSeparators(m_scratch.path() + '/'));
        if (m_program.folder.size() > 1)
            output.remove(QDir::toNativeSeparators(m_program.folder + '/'));
        return {std::make_shared<const RunTrace>(std::move(trace)), output,
                m_recording.size() <= TracedRun::longestText && !m_isLate
                    ? QString::fromUtf8(startOf(m_recording.fileName(), m_recording.size()))
                    : QString()};
    }

    const StudentProgram& m_program;
    const RunRequest& m_request;
    const Progress& m_progress;
    QString m_guess;
    QStringList m_arguments;
    QTemporaryDir m_scratch;
    QFile m_recording{m_scratch.filePath("recording")};
    TraceReader m_reader;
    QProcessEnvironment m_environment = recordersEnvironment();
    bool m_isLate = false;
};

} // namespace

TracedRun TracedRun::of(const QString& text, const QString& output)
{
    TraceReader reader;
    reader.read(text.toStdString() + '\n');
    return {std::make_shared<const RunTrace>(std::move(reader).finish()), output, text};
}

TracedRun runTraced(const StudentProgram& program, const RunRequest& request, const Progress& progress)
{
    return RecorderRun(program, request, progress).run();
}

} // namespace queenscope
