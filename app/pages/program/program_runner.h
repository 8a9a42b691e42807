#pragma once

#include "app/pages/program/drafts.h"
#include "app/pages/program/replay.h"

#include <QFileSystemWatcher>

namespace queenscope {

/// The student's open program or log, with their edits. A program runs only when `run` is called.
class ProgramRunner : public QObject {
    Q_OBJECT

public:
    ProgramRunner(Scheduler& scheduler, Replay& replay);

    [[nodiscard]] bool hasProgram() const { return !m_program.files.empty(); }
    /// As it is to be run.
    [[nodiscard]] const StudentProgram& program() const { return m_program; }
    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }
    /// It has been changed since it was run.
    [[nodiscard]] bool isStale() const { return m_replay.hasRun() && hasProgram() && m_program != m_lastRun; }
    /// Why the last run could not be made.
    [[nodiscard]] const QString& failure() const { return m_failure; }

    /// A file or a folder. Throws InputError.
    void openProgram(const QString& path);
    /// Takes the example that is shown for the program, so that it can be edited and run.
    void takeUpExample();
    void openLog(const FollowedPointer& log);
    void close();
    void run(int size);
    /// Reads the log again, as one of this size.
    void resizeLog(int size);

    [[nodiscard]] bool isEdited() const { return m_program != m_saved; }
    /// Another program has changed a file that is edited here.
    [[nodiscard]] bool hasChangedOnDisk() const;
    /// An example, a notebook or a file that is not UTF-8 cannot be written back as it was.
    [[nodiscard]] bool needsNewFile() const;
    void edit(const QString& name, const QString& text);
    void discardEdits();
    /// To its own files, or else the first of them to a new one, which is then open in its place.
    void save(const QString& newPath = {});

    /// All but its size lasts until the program is closed.
    RunRequest request;
    Drafts drafts;

signals:
    void changed();

private:
    void start(const QString& activity, std::function<FollowedPointer(const Progress&)> follow);
    void readAgain();
    void applyDrafts();
    [[nodiscard]] QString pathOf(const ProgramFile& saved) const;

    Replay& m_replay;
    QString m_path;
    StudentProgram m_saved;
    StudentProgram m_program;
    StudentProgram m_lastRun;
    QString m_failure;
    QFileSystemWatcher m_watcher;
    Job m_job;
    Job m_saving;
};

} // namespace queenscope
