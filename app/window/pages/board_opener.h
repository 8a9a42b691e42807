#pragma once

#include "app/widgets/dialogs/modal_job.h"
#include "app/window/pages/pages.h"

class QMimeData;
namespace queenscope {

/// Reads files and pasted text in the background, and hands the boards, the program or the log to the pages.
class BoardOpener {
    Q_DECLARE_TR_FUNCTIONS(BoardOpener)

public:
    BoardOpener(Pages& pages, const Workspace& shared)
        : m_pages(pages), m_player(shared.player), m_reading(shared.scheduler, &pages)
    {
    }

    /// A folder or a ZIP stands for all that is in it.
    void openFiles(const QStringList& paths);
    void openText(const QString& text);

private:
    void openProgram(const QString& path);
    void read(std::function<HandedIn(const Progress&)> find);

    Pages& m_pages;
    const Player& m_player;
    ModalJob m_reading;
};

/// The local files that were dropped or copied.
QStringList filesIn(const QMimeData& data);

} // namespace queenscope
