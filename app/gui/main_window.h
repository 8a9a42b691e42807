#pragma once

#include "app/gui/board_opener.h"
#include "app/gui/top_bar.h"
#include "core/notation/write.h"

#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMainWindow>
#include <QMimeData>

namespace queenscope {

/// Wires the pages together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Settings& settings, const Search& search);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Settings settings() const;
    [[nodiscard]] Player& player() { return m_player; }
    [[nodiscard]] Pages& pages() const { return *m_pages; }
    void openFiles(const QStringList& paths);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Returns the menu of board formats.
    QMenu* addEditActions();
    void addLookActions();
    void addTabs();
    void showMenus();
    void setTheme(ThemeChoice choice);
    void copyBoard(BoardFormat format);
    void askForFiles();
    void take(const QMimeData* mime);

    Look m_look;
    Player m_player;
    History m_history;
    SolutionIndex m_index;
    ThemeChoice m_theme = ThemeChoice::System;
    QMenu* m_fileMenu;
    QMenu* m_editMenu;
    QMenu* m_windowMenu;
    QMenu* m_helpMenu;
    TopBar* m_topBar = nullptr;
    Pages* m_pages = nullptr;
    std::optional<BoardOpener> m_opener;
};

} // namespace queenscope
