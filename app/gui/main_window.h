#pragma once

#include "app/gui/page.h"
#include "app/model/settings.h"
#include "core/notation/write.h"

#include <QMainWindow>

class QStackedWidget;

namespace queenscope {

class ComparePage;
class SolutionsPage;
class TopBar;
class WatchPage;

/// Wires the pages together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Settings& settings, const Search& search);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    [[nodiscard]] Settings settings() const;
    [[nodiscard]] Player& player() { return m_player; }
    [[nodiscard]] WatchPage& watch() const { return *m_watch; }
    [[nodiscard]] SolutionsPage& solutions() const { return *m_solutions; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Returns the menu of board formats.
    QMenu* addEditActions();
    void addLookActions();
    QAction* addPage(Page* page, const char* name, const QString& title);
    void showPage(Page* page);
    void setTheme(ThemeChoice choice);
    void copyBoard(BoardFormat format);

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
    QStackedWidget* m_pages;
    WatchPage* m_watch = nullptr;
    SolutionsPage* m_solutions = nullptr;
    ComparePage* m_compare = nullptr;
};

} // namespace queenscope
