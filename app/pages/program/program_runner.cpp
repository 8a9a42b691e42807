#include "app/pages/program/program_runner.h"

#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"

#include <QDir>

namespace queenscope {

ProgramRunner::ProgramRunner(Scheduler& scheduler, Replay& replay)
    : drafts(scheduler), m_replay(replay), m_job(scheduler), m_saving(scheduler)
{
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &ProgramRunner::readAgain);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &ProgramRunner::readAgain);
}

void ProgramRunner::close()
{
    m_job.cancel();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_path.clear();
    m_failure.clear();
    m_saved = m_program = m_lastRun = {};
    request = {};
    emit changed();
}

void ProgramRunner::openProgram(const QString& path)
{
    const StudentProgram program = programAt(path);
    close();
    m_replay.close();
    m_path = QFileInfo(path).absoluteFilePath();
    m_saved = program;
    // Many editors save by putting a new file in the old one's place, which only its folder shows.
    m_watcher.addPath(program.folder);
    applyDrafts();
}

void ProgramRunner::takeUpExample()
{
    if (hasProgram() || !(m_replay.view().bug || m_replay.view().example))
        return;
    m_saved = m_lastRun = m_replay.followed().kept.value().program;
    applyDrafts();
}

void ProgramRunner::openLog(const FollowedPointer& log)
{
    close();
    m_replay.showRun(log);
}

void ProgramRunner::readAgain()
{
    try {
        if (!m_path.isEmpty())
            m_saved = programAt(m_path);
        applyDrafts();
    } catch (const InputError&) {
        // It is in the middle of being saved, or gone. What was read last stays.
    }
}

/// An example lies nowhere, and is known by its text.
QString ProgramRunner::pathOf(const ProgramFile& saved) const
{
    return m_path.isEmpty() ? saved.text : QDir(m_saved.folder).filePath(saved.name);
}

void ProgramRunner::applyDrafts()
{
    const StudentProgram before = std::exchange(m_program, m_saved);
    for (ProgramFile& file : m_program.files) {
        if (!m_path.isEmpty() && !m_watcher.files().contains(pathOf(file)))
            m_watcher.addPath(pathOf(file));
        if (const auto draft = drafts.of(pathOf(file)))
            file.text = draft->text;
    }
    if (m_program != before && !m_replay.hasRun())
        m_replay.showSource(m_program);
    emit changed();
}

bool ProgramRunner::hasChangedOnDisk() const
{
    return std::ranges::any_of(m_saved.files, [this](const ProgramFile& file) {
        const auto draft = drafts.of(pathOf(file));
        return draft && draft->base != file.text;
    });
}

bool ProgramRunner::needsNewFile() const
{
    return m_path.isEmpty() || m_saved.files.front().name.endsWith(".ipynb", Qt::CaseInsensitive) ||
           std::ranges::any_of(m_saved.files, [](const ProgramFile& file) {
               return file.text.contains(QChar::ReplacementCharacter);
           });
}

void ProgramRunner::edit(const QString& name, const QString& text)
{
    const auto saved = std::ranges::find(m_saved.files, name, &ProgramFile::name);
    if (saved == m_saved.files.end())
        return;
    const QString own = saved->text.contains("\r\n") ? QString(text).replace('\n', "\r\n") : text;
    const auto old = drafts.of(pathOf(*saved));
    drafts.set(pathOf(*saved), own == saved->text
                                   ? std::nullopt
                                   : std::optional(Drafts::Draft{old ? old->base : saved->text, own}));
    applyDrafts();
}

void ProgramRunner::discardEdits()
{
    for (const ProgramFile& file : m_saved.files)
        drafts.set(pathOf(file), std::nullopt);
    applyDrafts();
}

void ProgramRunner::save(const QString& newPath)
{
    // Each with the path of its draft.
    std::vector<std::pair<QString, QString>> edited;
    for (std::size_t i = 0; i < m_program.files.size(); ++i) {
        if (newPath.isEmpty() ? m_program.files[i] != m_saved.files[i] : i == 0)
            edited.emplace_back(pathOf(m_saved.files[i]), m_program.files[i].text);
    }
    m_saving.run(
        {JobKind::Urgent, {}, {}, tr("The program could not be saved. Your edits are as they were.")},
        [=, this](const Progress&) {
            for (const auto& [path, text] : edited)
                writeWholeFile(newPath.isEmpty() ? path : newPath, text.toUtf8());
            return [=, this] {
                for (const auto& [path, text] : edited) {
                    // More may have been typed meanwhile.
                    const auto now = drafts.of(path);
                    drafts.set(path, now && now->text != text ? std::optional(Drafts::Draft{text, now->text})
                                                              : std::nullopt);
                }
                m_path = newPath.isEmpty() || !hasProgram() ? m_path : newPath;
                readAgain();
            };
        });
}

void ProgramRunner::run(int size)
{
    takeUpExample();
    readAgain();
    request.size = size;
    start(tr("Running %1…").arg(m_program.files.front().name),
          [program = m_program, own = request](const Progress& progress) {
              return followProgram(program, own, progress);
          });
}

void ProgramRunner::resizeLog(int size)
{
    start(tr("Reading the log…"), [log = m_replay.followed().files.front(), size](const Progress&) {
        return followLog(log.name, log.lines.join('\n'), size);
    });
}

void ProgramRunner::start(const QString& activity, std::function<FollowedPointer(const Progress&)> follow)
{
    const auto work = [this, follow = std::move(follow), program = m_program](const Progress& progress) {
        FollowedPointer followed;
        QString failure;
        try {
            followed = follow(progress);
        } catch (const InputError& error) {
            failure = causeText(error);
        }
        return [=, this] {
            m_failure = failure;
            if (followed) {
                m_lastRun = program;
                m_replay.showRun(followed);
            }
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
