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
    if (auto& marking = m_pages.get<MarkingPage>();
        paths.size() == 1 && paths.first().endsWith(".csv", Qt::CaseInsensitive) &&
        m_pages.isAt(MarkingPage::pageType) && marking.shown().marks.isClass())
        return emit marking.sheetDropped(paths.first());
    read([paths](const Progress& progress) {
        std::vector<std::filesystem::path> found;
        for (const QString& path : paths)
            found.emplace_back(QFileInfo(path).absoluteFilePath().toStdU16String());
        return handedInAt(found, false, progress);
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
    read([text](const Progress&) { return handedInAsText(tr("Pasted text"), text); });
}

void BoardOpener::read(std::function<HandedIn(const Progress&)> find)
{
    // The size and notation of the last class say nothing of a board that is brought to another page.
    Assignment assignment =
        m_pages.isAt(MarkingPage::pageType) ? m_pages.get<MarkingPage>().ownClass().assignment : Assignment();
    assignment.usualSize = m_player.search().problem.size();
    const bool wantsLog = m_pages.isAt(ProgramPage::pageType);
    m_reading.start(
        tr("Reading…"), wantsLog ? tr("The log cannot be followed.") : tr("That cannot be read."),
        [&pages = m_pages, find = std::move(find), assignment,
         folder = m_pages.get<MarkingPage>().marksFolder,
         wantsLog](const Progress& progress) -> std::function<void()> {
            HandedIn work = find(progress);
            if (const auto log = logAmong(work.sources, wantsLog)) {
                return [&pages, log] {
                    pages.turnTo(ProgramPage::pageType);
                    pages.get<ProgramPage>().runner.openLog(log);
                };
            }
            MarkingPage::Class opened{markClass(std::move(work), assignment, progress), assignment};
            if (opened.marks.grades.empty())
                throw Refusal(tr("there is nothing to check: every file was skipped"));
            if (opened.marks.isClass())
                opened.amendments = std::make_shared<Amendments>(opened.marks.work, folder, progress);
            return [&pages, opened] { pages.receive(opened); };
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
