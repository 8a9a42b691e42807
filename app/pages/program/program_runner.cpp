#include "app/pages/program/program_runner.h"

#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"

#include <QFileInfo>

namespace queenscope {

ProgramRunner::ProgramRunner(Scheduler& scheduler, Replay& replay) : m_replay(replay), m_job(scheduler)
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &ProgramRunner::noticeSaving);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &ProgramRunner::noticeSaving);
}

void ProgramRunner::close()
{
    m_job.cancel();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_path.clear();
    m_failure.clear();
    m_isStale = false;
    m_replay.showSource({}, {});
    emit changed();
}

void ProgramRunner::openProgram(const QString& path)
{
    const QString source = readRegularFile(path, maxProgramBytes);
    close();
    const QFileInfo file(path);
    m_path = file.absoluteFilePath();
    // Many editors save by putting a new file in the old one's place, which only its folder shows.
    m_watcher.addPaths({m_path, file.absolutePath()});
    m_replay.showSource(file.fileName(), source);
    emit changed();
}

void ProgramRunner::openLog(const FollowedPointer& log)
{
    close();
    m_replay.showRun(log);
}

void ProgramRunner::noticeSaving()
{
    if (!hasProgram())
        return;
    try {
        const QString source = readRegularFile(m_path, maxProgramBytes);
        if (m_watcher.files().isEmpty())
            m_watcher.addPath(m_path);
        const bool differs = linesOf(source) != m_replay.followed().lines;
        m_isStale = differs && m_replay.hasRun();
        if (differs && !m_isStale)
            m_replay.showSource(QFileInfo(m_path).fileName(), source);
        emit changed();
    } catch (const InputError&) {
        // It is in the middle of being saved. If it is gone for good, the next run says so.
    }
}

void ProgramRunner::run(int size, const QString& board)
{
    start(tr("Running %1…").arg(QFileInfo(m_path).fileName()),
          [path = m_path, size, board](const Progress& progress) {
              return followProgram({path, readRegularFile(path, maxProgramBytes)}, {size, board}, progress);
          });
}

void ProgramRunner::resizeLog(int size)
{
    start(tr("Reading the log…"), [name = m_replay.followed().name, lines = m_replay.followed().lines, size](
                                      const Progress&) { return followLog(name, lines.join('\n'), size); });
}

void ProgramRunner::start(const QString& activity, std::function<FollowedPointer(const Progress&)> follow)
{
    const auto work = [this, follow = std::move(follow)](const Progress& progress) {
        FollowedPointer followed;
        QString failure;
        try {
            followed = follow(progress);
        } catch (const InputError& error) {
            failure = causeText(error);
        }
        return [=, this] {
            m_failure = failure;
            if (followed)
                m_replay.showRun(followed);
            noticeSaving();
            emit changed();
        };
    };
    m_failure.clear();
    m_replay.pause();
    // Work of any other kind may be paused and begun again, which would run the program twice.
    m_job.run({JobKind::Urgent, activity, [this] { emit changed(); }}, work);
    emit changed();
}

} // namespace queenscope
