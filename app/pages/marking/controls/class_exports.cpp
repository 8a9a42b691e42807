#include "app/base/storage/files.h"
#include "app/pages/marking/controls/marking_controls.h"
#include "app/pages/marking/results/results.h"
#include "app/pages/marking/results/sheet.h"
#include "app/widgets/dialogs/modal_job.h"

#include <QDir>
#include <QFileInfo>

namespace queenscope {

namespace {

class ClassExports : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ClassExports)

public:
    ClassExports(const Shared& shared, MarkingPage& page, QMenu* menu, QWidget* owner)
        : QObject(owner), m_page(page), m_owner(owner), m_exported(shared.exported),
          m_job(shared.scheduler, owner)
    {
        addCommand(menu, {"fill-sheet", tr("Fill In Your Site’s &Sheet…"), {Qt::Key_S}}, [this] {
            askWhatToOpen(m_owner, tr("Moodle’s grading worksheet, or Canvas’s gradebook"),
                          {tr("Tables (*.csv *.tsv *.txt)")},
                          [this](const QStringList& paths) { readSheet(paths.first()); });
        });
        QAction* zip =
            addCommand(menu, {"export-feedback-zip", tr("Feedback as a &ZIP for Moodle…")}, [this] {
                askWhereToSave(m_owner, tr("Export the feedback"), "feedback.zip",
                               {tr("ZIP archive (*.zip)")}, [this](const QString& path, int) {
                                   write(path, [=](const Marks& marks, const Progress& progress) {
                                       writeWholeFile(path, feedbackAsZip(marks, progress));
                                   });
                               });
            });
        addCommand(menu, {"export-feedback", tr("A &Feedback Page for Each Student…")},
                   [this] { askForPages(); });
        addCommand(menu, {"export-marks", tr("&Marks as a CSV Table…")}, [this] {
            askWhereToSave(m_owner, tr("Export the marks"), "marks.csv", {tr("CSV table (*.csv)")},
                           [this](const QString& path, int) {
                               // Without a byte-order mark, Excel garbles names that are not English.
                               write(path, [=](const Marks& marks, const Progress&) {
                                   writeWholeFile(path, "\xEF\xBB\xBF" + marksAsCsv(marks));
                               });
                           });
        });
        follow(&page, &Page::changed, this, [=, &page] {
            const std::vector<Grade>& grades = page.shown().marks.grades;
            menu->setEnabled(!grades.empty());
            zip->setVisible(std::ranges::any_of(
                grades, [](const Grade& grade) { return grade.student.site == Site::Moodle; }));
        });
        connect(&page, &MarkingPage::sheetDropped, this, &ClassExports::readSheet);
    }

private:
    void write(const QString& path, std::function<void(const Marks&, const Progress&)> work)
    {
        m_job.start(
            tr("Exporting…"), tr("“%1” was not written.").arg(QFileInfo(path).fileName()),
            [this, path, work = std::move(work), marks = m_page.shown().marks](const Progress& progress) {
                work(marks, progress);
                return [this, path] { m_exported(path); };
            });
    }

    void askForPages()
    {
        askForFolder(m_owner, tr("A folder for the feedback pages"), [this](const QString& folder) {
            const auto go = [this, folder] {
                write(folder, [=](const Marks& marks, const Progress& progress) {
                    writeFeedback(marks, folder, progress);
                });
            };
            if (!holdsFeedback(folder))
                return go();
            askWhich(m_owner, tr("This folder already holds feedback pages."),
                     tr("Those of the same students will be replaced."),
                     {{tr("&Replace"), go}, {tr("Cancel"), {}}});
        });
    }

    void readSheet(const QString& path)
    {
        m_job.start(tr("Reading the sheet…"), tr("The sheet cannot be filled in."),
                    [this, path](const Progress&) {
                        return [this, path, sheet = Sheet(path)] {
                            if (sheet.columns().size() < 2)
                                return fill(sheet, {}, path);
                            askToChoose(m_owner, tr("Which column takes the marks?"), sheet.columns(),
                                        [=, this](const QString& column) { fill(sheet, column, path); });
                        };
                    });
    }

    void fill(const Sheet& sheet, const QString& column, const QString& path)
    {
        m_job.start(tr("Reading the sheet…"), tr("The sheet cannot be filled in."),
                    [=, this, marks = m_page.shown().marks](const Progress&) {
                        return [this, path, filled = sheet.filledWith(marks, column)] {
                            const QFileInfo own(path);
                            askWhereToSave(
                                m_owner, tr("Save the sheet with its marks"),
                                own.dir().filePath(tr("%1-marked.csv").arg(own.completeBaseName())),
                                {tr("CSV table (*.csv)")},
                                [this, filled](const QString& target, int) { save(filled, target); });
                        };
                    });
    }

    void save(const Sheet::Filled& filled, const QString& path)
    {
        m_job.start(tr("Exporting…"), tr("“%1” was not written.").arg(QFileInfo(path).fileName()),
                    [=, this](const Progress&) {
                        writeWholeFile(path, filled.text);
                        return [=, this] {
                            m_exported(path);
                            showReport(m_owner, filled.report.first(),
                                       filled.report.size() > 1
                                           ? filled.report.mid(1).join("\n\n")
                                           : tr("The sheet and the download have the same students."));
                        };
                    });
    }

    MarkingPage& m_page;
    QWidget* m_owner;
    std::function<void(const QString&)> m_exported;
    ModalJob m_job;
};

} // namespace

QWidget* makeClassExportButton(const Shared& shared, MarkingPage& page, QMenu* menu, QWidget* owner)
{
    QMenu* exports = menu->addMenu(ClassExports::tr("E&xport"));
    new ClassExports(shared, page, exports, owner);
    return new Button(shared.styling, exports,
                      {"class-export",
                       withMenuKeys(ClassExports::tr("Export the marks"), exports),
                       {},
                       ClassExports::tr("Export")});
}

} // namespace queenscope
