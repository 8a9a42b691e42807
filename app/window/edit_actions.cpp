#include "app/window/parts.h"
#include "core/notation/write.h"

#include <QApplication>
#include <QClipboard>

namespace queenscope {

void addUndoActions(QMenu* menu, History& history)
{
    QAction* undo =
        addCommand(menu, {"undo", QMenu::tr("&Undo"), {QKeySequence::Undo}}, [&history] { history.undo(); });
    QAction* redo = addCommand(
        menu, {"redo", QMenu::tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
        [&history] { history.redo(); });
    follow(&history, &History::changed, menu, [undo, redo, &history] {
        undo->setEnabled(history.canUndo());
        redo->setEnabled(history.canRedo());
    });
}

QMenu* addCopyActions(QMenu* menu, const Player& player, const std::function<const Page&()>& page)
{
    const auto copier = [&](BoardFormat format) {
        return [page, format] {
            const auto shown = page().board();
            if (const QString large = shown ? QString() : page().largeBoard(); !large.isEmpty())
                QApplication::clipboard()->setText(large);
            if (!shown)
                return;
            // A student's board may be larger than the window's.
            const bool needsPairs = !canWrite(format, shown->size()) ||
                                    (plainestFormat(*shown) == BoardFormat::Pairs &&
                                     (format == BoardFormat::Columns || format == BoardFormat::Json));
            QApplication::clipboard()->setText(
                QString::fromUtf8(toText(*shown, needsPairs ? BoardFormat::Pairs : format)));
        };
    };
    addCommand(menu, {"copy", QMenu::tr("&Copy Board"), {QKeySequence::Copy}}, copier(BoardFormat::Columns));
    QMenu* formats = menu->addMenu(QMenu::tr("Copy Board &As"));
    const std::array names{QMenu::tr("&Columns"), QMenu::tr("&Grid"),  QMenu::tr("C&hess Squares"),
                           QMenu::tr("&FEN"),     QMenu::tr("&Pairs"), QMenu::tr("&JSON")};
    const Board sample = Board::fromColumns(std::array{2, 4, 1, 3});
    for (const BoardFormat format : allBoardFormats) {
        const QString example = QString::fromUtf8(toText(sample, format)).replace('\n', ' ');
        QAction* action = addCommand(
            formats, {nameOf(format), names.at(static_cast<std::size_t>(format)) + '\t' + example, {}},
            copier(format));
        follow(&player, &Player::searchChanged, action, [action, format, &player] {
            action->setEnabled(canWrite(format, player.search().problem.size()));
        });
    }
    return formats;
}

} // namespace queenscope
