#pragma once

#include "app/lesson/recovery.h"
#include "app/widgets/dialogs/modal_job.h"

#include <QMenu>

namespace queenscope {

/// Opening, saving and closing lessons, without ever losing an edit.
class LessonFiles : public QObject {
    Q_OBJECT

public:
    /// Adds its actions to `menu`. Built-in lessons show their code in the `language` of the time.
    LessonFiles(Scheduler& scheduler, QWidget& window, QMenu* menu, LessonDocument& lesson,
                QStringList recent, std::function<CodeLanguage()> language);

    [[nodiscard]] const QStringList& recent() const { return m_recent; }
    [[nodiscard]] const QMenu* builtInMenu() const { return m_builtIn; }
    [[nodiscard]] QAction* saveAction() const { return m_save; }
    [[nodiscard]] QAction* closeAction() const { return m_close; }
    /// If it cannot be opened, or the user cancels, the open lesson stays. `slide` counts from 0.
    void open(const QString& path, int slide = 0);
    /// The path by which the lesson can be opened again. Empty if there is none.
    [[nodiscard]] QString source() const;
    /// Leaves no lesson open, and then calls `then`.
    void close(const std::function<void()>& then = {});
    /// Opens the lesson that the present one links to.
    void openNext();
    /// Runs `proceed` once unsaved edits have been saved or given up.
    void afterSettlingEdits(const std::function<void()>& proceed);
    /// Keeps unsaved edits in a folder from now on, and offers back any that a crash has left there.
    void guardAgainstCrashes(const QString& folder);

signals:
    /// Another lesson is open, which may be an empty one. It is to be shown from `slide`.
    void replaced(int slide);

private:
    void addBuiltIn(QMenu* menu);
    void listRecent();
    void remember(const QString& path);
    void load(const QString& name, bool isBuiltIn, int slide, std::function<QString()> text,
              std::function<void(const PreparedLesson&, const QString& text)> adopt);
    void tellOfObstacles();
    void save(const std::function<void()>& then);
    void saveAs(const std::function<void()>& then);
    void write(const QString& path, const std::function<void()>& then);

    Scheduler& m_scheduler;
    QWidget& m_window;
    LessonDocument& m_lesson;
    QStringList m_recent;
    std::function<CodeLanguage()> m_language;
    QString m_builtInSource;
    /// The programs whose code the user has agreed to save.
    QStringList m_agreed;
    QMenu* m_recentMenu;
    QMenu* m_builtIn;
    QAction* m_save = nullptr;
    QAction* m_close = nullptr;
    std::optional<Recovery> m_recovery;
    ModalJob m_loading;
    ModalJob m_saving;
};

} // namespace queenscope
