#pragma once

#include "app/window/lesson/slide_editor.h"

#include <QMainWindow>

class QMenu;

class QWidget;

namespace queenscope {

// The parts of the main window, a file each. It knows them only as widgets and actions.

/// Shows the work that someone started, on every page, once it has lasted a moment. It floats at the end of
/// the menu bar, so nothing moves when it comes, unless a long wait needs a second line.
QWidget* addActivityBadge(const Styling& styling, Scheduler& scheduler, QMainWindow& window);

/// The current slide's words, with Back and Next. It stands above the pages, or in their place on a slide
/// that is only text.
QWidget* makeNoteBand(const Workspace& shared, Pages& pages, const Lecture& lecture,
                      const SlideEditor& editor, const QAction* writing, QAction* present);

/// The list of a lesson's slides, shown while `toggle` is checked. Under it are buttons that add to it, and
/// `more`.
QWidget* makeSlidesPanel(const Workspace& shared, LessonDocument& lesson, Lecture& lecture,
                         const SlideEditor& editor, QAction* toggle, const QList<QAction*>& more);

/// The File menu's exports and worksheets, and copying as a picture.
/// Returns the action that exports the lesson.
QAction* addExports(Pages& pages, const Workspace& shared, QMenu* fileMenu, QMenu* editMenu);

/// The tabs, the problem that all pages share, and the present page's own controls.
QWidget* makeTopBar(const Workspace& shared, Pages& pages, QMenu* editMenu, QMenu* others,
                    const QList<QAction*>& tabs);

class Page;

void addUndoActions(QMenu* menu, History& history);
/// They copy the board of whichever page is given. Returns the menu of formats.
QMenu* addCopyActions(QMenu* menu, const Player& player, const std::function<const Page&()>& page);

/// Opens the manual in a window of its own, or brings that window to the front.
void showManual(QWidget* owner);

/// Asks which exercises a worksheet is to have, and for its seed. It opens at once and returns at once.
void askForTasks(QWidget* owner, std::function<void(const std::set<Task>&, std::uint64_t seed)> accept);

/// Opens a list of all that these menus offer now, which is searched by typing.
void showCommands(QWidget* owner, const QList<QMenu*>& menus);

/// Puts a notice at the end of the menu bar. The function that it returns has it name a file that was
/// written.
std::function<void(const QString&)> addExportNotice(const Styling& styling, Scheduler& scheduler,
                                                    QMainWindow& window);

} // namespace queenscope
