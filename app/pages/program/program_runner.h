#pragma once

#include "app/base/jobs/job.h"
#include "app/pages/program/replay.h"

#include <QFileSystemWatcher>

namespace queenscope {

/// The student's open program or log. A program runs only when `run` is called.
class ProgramRunner : public QObject {
    Q_OBJECT

public:
    ProgramRunner(Scheduler& scheduler, Replay& replay);

    [[nodiscard]] bool hasProgram() const { return !m_path.isEmpty(); }
    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }
    /// The file has been saved with changes since it was run.
    [[nodiscard]] bool isStale() const { return m_isStale; }
    /// Why the last run could not be made.
    [[nodiscard]] const QString& failure() const { return m_failure; }

    /// Throws InputError.
    void openProgram(const QString& path);
    void openLog(const FollowedPointer& log);
    void close();
    /// Runs the file as it is now. Without a `board`, the tracer chooses.
    void run(int size, const QString& board = {});
    /// Reads the log again, as one of this size.
    void resizeLog(int size);

signals:
    void changed();

private:
    void start(const QString& activity, std::function<FollowedPointer(const Progress&)> follow);
    void noticeSaving();

    Replay& m_replay;
    QString m_path;
    QString m_failure;
    bool m_isStale = false;
    QFileSystemWatcher m_watcher;
    Job m_job;
};

} // namespace queenscope
