#pragma once

#include "app/gui/page.h"
#include "app/model/settings.h"
#include "core/notation/write.h"

#include <QMainWindow>

class QStackedWidget;

namespace queenscope {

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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addEditActions();
    void addLookActions();
    QAction* addPage(Page* page, const char* name, const QString& title);
    void showPage(Page* page);
    void setTheme(ThemeChoice choice);
    void copyBoard(BoardFormat format);

    Look m_look;
    Player m_player;
    History m_history;
    ThemeChoice m_theme = ThemeChoice::System;
    QMenu* m_fileMenu;
    QMenu* m_editMenu;
    QMenu* m_windowMenu;
    QMenu* m_helpMenu;
    TopBar* m_topBar = nullptr;
    QStackedWidget* m_pages;
    WatchPage* m_watch = nullptr;
};

} // namespace queenscope
