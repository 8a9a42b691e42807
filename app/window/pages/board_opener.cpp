#include "app/window/pages/board_opener.h"

#include "app/base/storage/files.h"
#include "core/follow/log.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace queenscope {
namespace {

/// If there is just one source, and it is a log or ought to be one.
FollowedPointer logAmong(const std::vector<Source>& sources, bool wanted)
{
    if (sources.size() != 1 || !sources.front().text)
        return nullptr;
    QString text;
    try {
        text = sources.front().text();
    } catch (const InputError&) {
        // Marking it gives the same cause, with its name.
        return nullptr;
    }
    return wanted || isLog(viewOf(text)) ? followLog(sources.front().name, text, std::nullopt) : nullptr;
}

} // namespace

void BoardOpener::openFiles(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    if (paths.size() == 1 && (languageOfFile(paths.first()) ||
                              (QFileInfo(paths.first()).isDir() && m_pages.isAt(ProgramPage::pageType))))
        return openProgram(paths.first());
    read([paths] {
        std::vector<std::filesystem::path> found;
        for (const QString& path : paths)
            found.emplace_back(QFileInfo(path).absoluteFilePath().toStdU16String());
        return sourcesAt(found, false);
    });
}

void BoardOpener::openProgram(const QString& path)
{
    if (attempt(&m_pages, tr("“%1” cannot be read.").arg(QFileInfo(path).fileName()),
                [&] { m_pages.get<ProgramPage>().runner.openProgram(path); }))
        m_pages.turnTo(ProgramPage::pageType);
}

void BoardOpener::openText(const QString& text)
{
    if (text.trimmed().isEmpty())
        return showError(&m_pages, tr("There is nothing to paste."),
                         tr("Copy a board or a program’s output first."));
    read([text] { return std::vector{sourceOfText(tr("Pasted text"), text)}; });
}

void BoardOpener::read(std::function<std::vector<Source>()> find)
{
    // The size and notation of the last class say nothing of a board that is brought to another page.
    Assignment assignment =
        m_pages.isAt(MarkingPage::pageType) ? m_pages.get<MarkingPage>().ownClass().assignment : Assignment();
    assignment.usualSize = m_player.search().problem.size();
    const bool wantsLog = m_pages.isAt(ProgramPage::pageType);
    m_reading.start(
        tr("Reading…"), wantsLog ? tr("The log cannot be followed.") : tr("The boards cannot be read."),
        [&pages = m_pages, find = std::move(find), assignment,
         wantsLog](const Progress& progress) -> std::function<void()> {
            std::vector<Source> sources = find();
            if (const auto log = logAmong(sources, wantsLog)) {
                return [&pages, log] {
                    pages.turnTo(ProgramPage::pageType);
                    pages.get<ProgramPage>().runner.openLog(log);
                };
            }
            return [&pages, assignment, marks = markClass(std::move(sources), assignment, progress)] {
                pages.receive(marks, assignment);
            };
        });
}

QStringList filesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace queenscope
