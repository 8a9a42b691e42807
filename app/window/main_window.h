#pragma once

#include "app/window/appearance.h"
#include "app/window/lesson/lesson_files.h"
#include "app/window/lesson/presenter.h"
#include "app/window/pages/board_opener.h"
#include "app/window/parts.h"

#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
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
    [[nodiscard]] Scheduler& scheduler() { return m_session.scheduler; }
    [[nodiscard]] Player& player() { return m_session.player; }
    [[nodiscard]] Pages& pages() const { return *m_pages; }
    [[nodiscard]] LessonDocument& lesson() { return m_lesson; }
    [[nodiscard]] const Presenter& presenter() const { return *m_presenter; }
    [[nodiscard]] LessonFiles& lessonFiles() { return *m_lessonFiles; }
    /// Those of the menu bar, and then the groups of other commands that work now.
    [[nodiscard]] QList<QMenu*> allMenus() const;
    /// A lesson, a problem, a program or its log, or boards to check.
    void openFiles(const QStringList& paths);
    /// It closed because another language was chosen, and a new window is to take its place.
    [[nodiscard]] bool wantsReopening() const { return m_wantsReopening; }

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QList<QAction*> addTabs();
    void addLanguages();
    void askToSpeak(const QString& code);
    void addHelp();
    void showMenus();
    void superviseWork();

    void layOut(const Workspace& shared);
    void take(const QMimeData* mime);

    Session m_session;
    Styling m_styling;

    LessonDocument m_lesson;
    Appearance m_appearance;
    QMenu* m_fileMenu;
    QMenu* m_editMenu;
    /// What View has on every page.
    QMenu* m_commonView;
    QMenu* m_viewMenu;
    QMenu* m_lessonMenu;
    QMenu* m_windowGroup;
    QMenu* m_helpMenu;
    QAction* m_firstLesson;
    QWidget* m_topBar = nullptr;
    QWidget* m_activity = nullptr;
    Pages* m_pages = nullptr;
    std::optional<BoardOpener> m_opener;
    std::optional<LessonFiles> m_lessonFiles;
    QAction* m_exportLesson = nullptr;
    QAction* m_listSlides = nullptr;
    std::optional<Lecture> m_lecture;
    std::optional<SlideEditor> m_slideEditor;
    std::optional<Presenter> m_presenter;
    QString m_windowLanguage;
    bool m_wantsReopening = false;
    /// The user has answered the question of unsaved edits.
    bool m_mayClose = false;
};

} // namespace queenscope
