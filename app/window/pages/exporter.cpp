#include "app/base/storage/files.h"
#include "app/export/slides.h"
#include "app/export/worksheet_scene.h"
#include "app/lesson/lesson_format.h"
#include "app/widgets/dialogs/modal_job.h"
#include "app/window/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QLocale>
#include <QRegularExpression>

namespace queenscope {
namespace {

class Exporter : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    Exporter(Pages& pages, const Workspace& shared, QMenu* fileMenu, QMenu* editMenu)
        : QObject(&pages), m_pages(pages), m_shared(shared), m_menu(fileMenu->addMenu(tr("&Export"))),
          m_main(addCommand(m_menu, {"export", tr("This Page’s &Main Picture…"), {Qt::CTRL | Qt::Key_E}},
                            [this] {
                                if (const auto all = m_pages.current().exportables(); !all.empty())
                                    begin(all.front());
                            })),
          m_dark(addSwitch(m_menu, {"dark-exports", tr("In the &Dark Theme")}, [](bool) {})),
          m_job(shared.scheduler, &pages)
    {
        m_menu->setObjectName("export-menu");
        m_menu->insertSeparator(m_main);
        m_lesson = addCommand(m_menu, {"export-lesson", tr("The Lesson as a &Web Page or PDF…")},
                              [this] { exportLesson(); });
        m_menu->insertAction(m_dark, m_lesson);
        m_menu->insertAction(m_dark,
                             addCommand(m_menu, {"export-all-lessons", tr("A&ll Lessons as Web Pages…")},
                                        [this] { exportAllLessons(); }));
        follow(&shared.lesson, &LessonDocument::edited, m_lesson,
               [this] { m_lesson->setEnabled(m_shared.lesson.count() > 0); });
        connect(m_menu, &QMenu::aboutToShow, this, &Exporter::listExportables);
        addCommand(fileMenu, {"worksheet", tr("&Worksheet…")}, [this] { askForWorksheet(); });
        fileMenu->addSeparator();
        auto* copy = addCommand(
            editMenu, {"copy-picture", tr("Copy as a Pic&ture"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
            [this] { copyPicture(); });
        editMenu->insertAction(shared.paste, copy);
    }

    [[nodiscard]] QAction* lessonAction() const { return m_lesson; }

private:
    using Encode = std::function<QByteArray(const QString& path, const Progress&)>;

    void listExportables()
    {
        qDeleteAll(std::exchange(m_listed, {}));
        QAction* const separator = m_menu->actions().first();
        for (const Exportable& exportable : m_pages.current().exportables()) {
            m_listed << addCommand(m_menu, {"export-" + exportable.stem, exportable.title + "…"},
                                   [this, exportable] { begin(exportable); });
            m_menu->insertAction(separator, m_listed.last());
        }
    }

    void begin(const Exportable& exportable)
    {
        const QString stem = QString("%1-queens-%2").arg(m_pages.current().queens()).arg(exportable.stem);
        if (const auto* make = std::get_if<PictureMaker>(&exportable.content))
            return askForPath(
                stem, {tr("PNG picture (*.png)"), tr("SVG drawing (*.svg)"), tr("PDF drawing (*.pdf)")},
                [make = *make, style = style()](const QString& path, const Progress& progress) {
                    return encodePicture(make(progress), formatOfFile(path), style);
                });
        const auto& file = std::get<StepsFile>(exportable.content);
        askForSteps(file.usualSteps, [this, stem, file](StepRange steps) {
            askForPath(stem, {file.filter}, [=, style = style()](const QString&, const Progress& progress) {
                return file.encode(steps, style, progress);
            });
        });
    }

    void askForSteps(StepRange steps, const std::function<void(StepRange)>& then)
    {
        if (const Slide* slide = m_shared.lesson.currentSlide();
            slide != nullptr && slide->to && slide->search == m_shared.player.search())
            steps = slide->steps();
        askForText(
            &m_pages, tr("Steps"),
            tr("The first and the last step. An animation takes up to 1,000, at the present speed, and a "
               "table up to 1,000,000."),
            tr("%1 to %2").arg(steps.first).arg(steps.last), [then](const QString& text) {
                const QStringList ends = text.split(QRegularExpression(R"(\s*(\p{L}+|-|–|\.\.)\s*)"));
                if (ends.size() != 2)
                    throw Refusal(Words::tr("write two steps, as in 0 to 31"));
                const Count first = readNumber(asTypedInEnglish(ends[0]), tr("the first step").toStdString(),
                                               0, Cursor::lastStep);
                then({first, readNumber(asTypedInEnglish(ends[1]), tr("the last step").toStdString(), first,
                                        Cursor::lastStep)});
            });
    }

    void askForPath(const QString& stem, const QStringList& filters, const Encode& encode)
    {
        askWhereToSave(&m_pages, tr("Export"), m_folder.filePath(stem), filters,
                       [this, encode](const QString& path, int) { write(path, encode); });
    }

    void write(const QString& path, const Encode& encode, const std::function<void()>& then = {},
               JobKind kind = JobKind::Urgent)
    {
        const QFileInfo file(path);

        m_job.start(
            tr("Exporting “%1”…").arg(file.fileName()), tr("“%1” was not written.").arg(file.fileName()),
            [=, this](const Progress& progress) {
                try {
                    const QByteArray contents = encode(path, progress);
                    reportProgress(progress, 1, 1);
                    writeWholeFile(path, contents);
                } catch (const TooLarge& error) {
                    const std::array narrowing{tr("Choose the Path style of tree, or an earlier step"),
                                               tr("Export one screen of it, or show fewer solutions"),
                                               tr("Choose fewer steps"), tr("Export it as SVG or PDF")};
                    throw Refusal(causeText(error) + ". " +
                                  narrowing.at(static_cast<std::size_t>(error.part)));
                }
                return [=, this] {
                    m_folder = file.dir();
                    m_shared.exported(file.absoluteFilePath());
                    if (then)
                        then();
                };
            },
            kind);
    }

    void exportLesson()
    {
        // Under its file's own name, which is the one that other lessons link to.
        const LessonDocument& lesson = m_shared.lesson;
        askWhereToSave(
            &m_pages, tr("Export"), m_folder.filePath(lesson.fileStem()),
            {tr("Web page (*.html)"), tr("PDF slides (*.pdf)"),
             tr("PDF handout, a page for each slide (*.pdf)")},
            [this, prepared = lesson.prepared()](const QString& path, int filter) {
                const auto shortfall = std::make_shared<QString>();
                const auto encode = [=, style = style()](const QString&, const Progress& progress) {
                    const EncodedSlides slides =
                        slidesEncoderFor(path, filter == 2)(prepared, style, progress);
                    *shortfall = slides.shortfall;
                    return slides.contents;
                };
                const auto warn = [=, this] {
                    if (!shortfall->isEmpty())
                        showError(&m_pages,
                                  tr("“%1” was written, but is incomplete.").arg(QFileInfo(path).fileName()),
                                  *shortfall);
                };
                write(path, encode, warn, hasTimings(prepared) ? JobKind::Exclusive : JobKind::Urgent);
            });
    }

    /// Those beside the lesson that is open, or else the built-in ones.
    void exportAllLessons()
    {
        askForFolder(&m_pages, tr("A folder for the lessons and their index"), [this](const QString& folder) {
            const QString own = m_shared.lesson.path();
            const auto read = [own, open = m_shared.lesson.lesson(),
                               language = m_pages.ownLanguage()](const QString& path) {
                if (QFileInfo(path) == QFileInfo(own))
                    return open;
                const Lesson stored = lessonFromJson(readRegularFile(path, maxLessonBytes));
                return QFileInfo(path).isNativePath() ? stored
                                                      : withCodeIn(language, translatedBuiltIn(stored));
            };
            const auto work = [=, this, style = style()](const Progress& progress) {
                const QString shortfall =
                    writeLessonSite(lessonsIn(own.isEmpty() ? builtInLessons : QFileInfo(own).path()), read,
                                    folder, style, progress);
                return [=, this] {
                    m_shared.exported(QDir(folder).filePath("index.html"));
                    if (!shortfall.isEmpty())
                        showError(
                            &m_pages,
                            tr("“%1” was written, but is incomplete.").arg(QFileInfo(folder).fileName()),
                            shortfall);
                };
            };
            // Any of them may have a timing.
            m_job.start(tr("Exporting the lessons…"), tr("The lessons were not written."), work,
                        JobKind::Exclusive);
        });
    }

    void copyPicture()
    {
        const auto all = m_pages.current().exportables();
        if (all.empty())
            return;
        m_job.start(
            tr("Copying the picture…"), tr("The picture was not copied."),
            [make = std::get<PictureMaker>(all.front().content), style = style()](const Progress& progress) {
                return [image = imageOfPicture(make(progress), style)] {
                    QApplication::clipboard()->setImage(image);
                };
            });
    }

    void askForWorksheet()
    {
        const Problem problem = m_shared.player.search().problem;
        if (!attempt(&m_pages, tr("No worksheet can be made."), [&] { requireWorksheetSize(problem); }))
            return;
        askForTasks(&m_pages, [this, problem](const std::set<Task>& tasks, std::uint64_t seed) {
            m_job.start(
                tr("Making the exercises…"), tr("No worksheet can be made."), [=, this](const Progress&) {
                    return [this, sheet = makeWorksheet(problem, seed, tasks)] { saveWorksheet(sheet); };
                });
        });
    }

    void saveWorksheet(const Worksheet& sheet)
    {
        QList<Paper> papers{Paper::A4, Paper::Letter};
        QStringList filters{tr("PDF on A4 (*.pdf)"), tr("PDF on Letter (*.pdf)")};
        if (QLocale::system().measurementSystem() == QLocale::ImperialUSSystem) {
            papers.swapItemsAt(0, 1);
            filters.swapItemsAt(0, 1);
        }
        const QString name = QString("%1-queens-worksheet-%2.pdf").arg(sheet.problem.size()).arg(sheet.seed);
        askWhereToSave(
            &m_pages, tr("Save the exercises"), m_folder.filePath(name), filters,
            [=, this](const QString& path, int filter) {
                const auto encoder = [=, this](bool answers) {
                    return [=, numbering = m_pages.current().display().numbering](const QString&,
                                                                                  const Progress&) {
                        return encodeWorksheet(sheet, papers.value(filter), answers, numbering);
                    };
                };
                write(path, encoder(false), [=, this] {
                    askWhereToSave(
                        &m_pages, tr("Save the answers"),
                        m_folder.filePath(tr("%1-answers.pdf").arg(QFileInfo(path).completeBaseName())),
                        {filters.value(filter, filters.first())},
                        [=, this](const QString& key, int) { write(key, encoder(true)); });
                });
            });
    }

    [[nodiscard]] ExportStyle style() const
    {
        return {m_dark->isChecked(), std::nullopt, m_pages.current().numbering(),
                m_shared.styling.animates()};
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

} // namespace

QAction* addExports(Pages& pages, const Workspace& shared, QMenu* fileMenu, QMenu* editMenu)
{
    return (new Exporter(pages, shared, fileMenu, editMenu))->lessonAction();
}

} // namespace queenscope
