#pragma once

#include "app/page/exportable.h"
#include "app/widgets/dialogs/modal_job.h"
#include "app/window/pages/pages.h"

#include <QDir>

namespace queenscope {

/// The File menu's exports and worksheets, and copying as a picture.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Pages& pages, const Workspace& shared, QMenu* fileMenu, QMenu* editMenu);

    [[nodiscard]] QAction* lessonAction() const { return m_lesson; }

private:
    using Encode = std::function<QByteArray(const QString& path, const Progress&)>;

    void listExportables();
    void begin(const Exportable& exportable);
    void askForSteps(StepRange steps, const std::function<void(StepRange)>& then);
    void askForPath(const QString& stem, const QStringList& filters, const Encode& encode);
    void write(const QString& path, const Encode& encode, const std::function<void()>& then = {},
               JobKind kind = JobKind::Urgent);
    void exportLesson();
    void copyPicture();
    void askForWorksheet();
    void saveWorksheet(const Worksheet& sheet);
    [[nodiscard]] ExportStyle style() const
    {
        return {m_dark->isChecked(), std::nullopt, m_pages.current().numbering()};
    }

    Pages& m_pages;
    Workspace m_shared;
    QMenu* m_menu;
    QAction* m_main;
    QAction* m_dark;
    QAction* m_lesson = nullptr;
    QList<QAction*> m_listed;
    QDir m_folder = QDir::current();
    ModalJob m_job;
};

} // namespace queenscope
