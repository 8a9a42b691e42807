#include "app/gui/pages/board_opener.h"

#include "app/gui/widgets/dialogs.h"
#include <QDir>
#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace queenscope {

void BoardOpener::openFiles(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    read([paths] {
        std::vector<Source> sources;
        for (const QString& path : paths) {
            // What is in a class's one folder goes by its path from there.
            const QFileInfo file(QDir::cleanPath(path));
            std::ranges::move(sourcesAt(file.absoluteFilePath().toStdU16String(),
                                        paths.size() == 1 && file.isDir() ? QString() : file.fileName()),
                              std::back_inserter(sources));
        }
        return sources;
    });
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
    Assignment assignment = m_pages.isMarking() ? m_pages.practice().check().assignment() : Assignment();
    assignment.usualSize = m_player.search().problem.size();
    m_reading.start(tr("Reading boards…"), tr("The boards cannot be read."),
                    [&pages = m_pages, find = std::move(find), assignment](const Progress& progress) {
                        return [&pages, assignment, marks = markClass(find(), assignment, progress)] {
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
