#include "app/gui/pages/board_opener.h"

#include "app/model/storage/files.h"

#include <QFileInfo>
#include <QMimeData>
#include <QUrl>

namespace queenscope {

void BoardOpener::openFiles(const QStringList& paths)
{
    std::vector<Source> sources;
    for (const QString& path : paths) {
        for (const QString& each : filesAt(path)) {
            const QFileInfo file(each);
            sources.emplace_back(file.fileName(),
                                 [file] { return readRegularFile(file.absoluteFilePath()); });
        }
    }
    if (!sources.empty())
        read(std::move(sources));
}

void BoardOpener::openText(const QString& text)
{
    read({{tr("Pasted text"), [text] { return text; }}});
}

void BoardOpener::read(std::vector<Source> sources)
{
    m_reading.start(tr("Reading boards…"), tr("The boards cannot be read."),
                    [&pages = m_pages, sources = std::move(sources), size = m_player.search().problem.size(),
                     expect = m_pages.practice().check().expectation()](const Progress& progress) {
                        std::vector<Submission> submissions;
                        const auto overall = [&](double fraction) {
                            return progress((static_cast<double>(submissions.size()) + fraction) /
                                            static_cast<double>(sources.size()));
                        };
                        for (const auto& [name, text] : sources) {
                            if (overall(0))
                                submissions.push_back(readSubmission(
                                    name, text, {.usualSize = size, .progress = overall}, expect));
                        }
                        return [&pages, submissions] { pages.receive(submissions); };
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
