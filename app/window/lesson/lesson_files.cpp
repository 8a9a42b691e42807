#include "app/window/lesson/lesson_files.h"

#include "app/base/storage/files.h"
#include "app/lesson/lesson_format.h"
#include "app/lesson/lesson_words.h"
#include "app/page/page_type.h"
#include "app/widgets/controls/actions.h"

#include <QFile>
#include <QFileInfo>

namespace queenscope {

LessonFiles::LessonFiles(Scheduler& scheduler, QWidget& window, QMenu* menu, LessonDocument& lesson,
                         QStringList recent, std::function<CodeLanguage()> language)
    : m_scheduler(scheduler), m_window(window), m_lesson(lesson), m_recent(std::move(recent)),
      m_language(std::move(language)), m_recentMenu(menu->addMenu(tr("&Recent Lessons"))),
      m_builtIn(menu->addMenu(tr("&Built-in Lessons"))), m_loading(scheduler, &window),
      m_saving(scheduler, &window)
{
    connect(this, &LessonFiles::replaced, &m_saving, &ModalJob::cancel);
    connect(this, &LessonFiles::replaced, this, [this] { m_agreed.clear(); });
    listRecent();
    addBuiltIn(m_builtIn);
    menu->addSeparator();
    m_save = addCommand(menu, {"save", tr("&Save Lesson"), {QKeySequence::Save}, tr("Save")},
                        [this] { save({}); });
    addCommand(menu, {"save-as", tr("Save Lesson &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
               [this] { saveAs({}); });
    m_close =
        addCommand(menu, {"close-lesson", tr("&Close Lesson"), {Qt::CTRL | Qt::Key_W}}, [this] { close(); });
    menu->addSeparator();
    follow(&lesson, &LessonDocument::edited, this, [this] {
        const bool none = m_lesson.count() == 0 && m_lesson.path().isEmpty() && !m_lesson.isModified();
        m_close->setEnabled(!none);
        m_window.setWindowTitle(
            none ? tr("[*]Queenscope")
                 : tr("%1[*] – Queenscope").arg(m_lesson.displayName().replace("[*]", "[*][*]")));
        m_window.setWindowModified(m_lesson.isModified());
    });
}

void LessonFiles::addBuiltIn(QMenu* menu)
{
    for (const QFileInfo& file : QDir(builtInLessons).entryInfoList(QDir::Files, QDir::Name)) {
        const QString title = translatedBuiltIn(lessonFromJson(readTextFile(file.filePath()))).title;
        addCommand(menu, {file.baseName(), QString("&%1. %2").arg(menu->actions().size() + 1).arg(title), {}},
                   [this, path = file.filePath()] { open(path); });
    }
}

void LessonFiles::listRecent()
{
    clearLater(m_recentMenu);
    for (const QString& path : std::as_const(m_recent))
        addCommand(m_recentMenu, {"recent-lesson", QDir::toNativeSeparators(path).replace('&', "&&"), {}},
                   [this, path] { open(path); });
    m_recentMenu->setEnabled(!m_recent.isEmpty());
}

void LessonFiles::remember(const QString& path)
{
    m_recent.removeAll(path);
    m_recent = (QStringList{path} + m_recent).mid(0, 8);
    listRecent();
}

void LessonFiles::load(const QString& name, bool isBuiltIn, int slide, std::function<QString()> text,
                       std::function<void(const PreparedLesson&, const QString&)> adopt)
{
    m_loading.start(
        tr("Preparing the slides of “%1”…").arg(name), tr("“%1” cannot be opened.").arg(name),
        [this, isBuiltIn, slide, language = m_language(), text = std::move(text),
         adopt = std::move(adopt)](const Progress& progress) {
            const QString json = text();
            const Lesson read = lessonFromJson(json);
            return [this, adopt, json, slide,
                    lesson = prepareLesson(isBuiltIn ? withCodeIn(language, translatedBuiltIn(read)) : read,
                                           progress)] {
                adopt(lesson, json);
                emit replaced(slide);
                tellOfObstacles();
            };
        });
}

void LessonFiles::tellOfObstacles()
{
    QStringList obstacles;
    for (int i = 0; i < m_lesson.count(); ++i) {
        if (m_lesson.at(i).secondsAway)
            obstacles << LessonWords::obstacle(m_lesson.at(i), i);
    }
    if (!obstacles.isEmpty())
        showError(&m_window,
                  tr("The lesson is open, but %n slide(s) cannot be shown at once.", nullptr,
                     static_cast<int>(obstacles.size())),
                  obstacles.mid(0, 5).join('\n'));
}

QString LessonFiles::source() const
{
    return m_lesson.path().isEmpty() && m_lesson.count() > 0 ? m_builtInSource : m_lesson.path();
}

void LessonFiles::close(const std::function<void()>& then)
{
    afterSettlingEdits([this, then] {
        m_lesson.adopt({}, {});
        m_builtInSource.clear();
        emit replaced(0);
        if (then)
            then();
    });
}

void LessonFiles::openNext()
{
    // A copy of a built-in lesson leads on to the built-in one, unless that was copied too.
    const QString beside = QFileInfo(m_lesson.path()).dir().filePath(m_lesson.next());
    const QString builtIn = builtInLessons + '/' + m_lesson.next();
    open(QFile::exists(builtIn) && (m_lesson.path().isEmpty() || !QFile::exists(beside)) ? builtIn : beside);
}

void LessonFiles::open(const QString& path, int slide)
{
    const QFileInfo file(path);
    afterSettlingEdits([this, file, slide] {
        load(
            file.fileName(), !file.isNativePath(), slide,
            [file] { return readRegularFile(file.absoluteFilePath(), maxLessonBytes); },
            [this, file](const PreparedLesson& lesson, const QString& text) {
                const bool builtIn = !file.isNativePath();
                m_lesson.adopt(lesson, builtIn ? LessonFile{{}, {}, file.fileName()}
                                               : LessonFile::holding(file.absoluteFilePath(), text));
                m_builtInSource = builtIn ? file.filePath() : QString();
                if (!builtIn)
                    remember(file.absoluteFilePath());
            });
    });
}

void LessonFiles::afterSettlingEdits(const std::function<void()>& proceed)
{
    if (!m_lesson.isModified())
        return proceed();
    askWhich(
        &m_window, tr("Save the changes to “%1”?").arg(m_lesson.displayName()),
        tr("They will be lost otherwise."),
        {{tr("&Save"), [this, proceed] { save(proceed); }}, {tr("&Discard"), proceed}, {tr("Cancel"), {}}});
}

void LessonFiles::save(const std::function<void()>& then)
{
    if (m_lesson.path().isEmpty())
        return saveAs(then);
    if (m_saving.isRunning() || !m_lesson.hasChangedOnDisk())
        return write(m_lesson.path(), then);
    askWhich(&m_window,
             tr("“%1” has changed on disk since it was opened or saved here.")
                 .arg(QFileInfo(m_lesson.path()).fileName()),
             tr("Another window or program has written it. Replacing it loses those changes."),
             {{tr("Save &As…"), [this, then] { saveAs(then); }},
              {tr("&Replace"), [this, then] { write(m_lesson.path(), then); }},
              {tr("Cancel"), {}}});
}

void LessonFiles::saveAs(const std::function<void()>& then)
{
    const QString name = m_lesson.fileStem() + ".queens";
    askWhereToSave(&m_window, tr("Save the lesson"), m_lesson.path().isEmpty() ? name : m_lesson.path(),
                   {tr("Queenscope lessons (*.queens)")},
                   [this, then](const QString& path, int) { write(path, then); });
}

void LessonFiles::write(const QString& path, const std::function<void()>& then)
{
    QStringList programs;
    for (const Slide& slide : m_lesson.lesson().slides) {
        if (const QString program = slide.page().codeIn(slide);
            !program.isEmpty() && !(programs + m_agreed).contains(program))
            programs << program;
    }
    const auto agree = [=, this] {
        m_agreed << programs;
        write(path, then);
    };
    if (!programs.isEmpty())
        return askWhich(&m_window,
                        tr("The lesson will hold the code of %1.").arg(programs.mid(0, 5).join(", ")),
                        tr("Whoever gets the lesson can read that code, its comments and what it printed."),
                        {{tr("&Save"), agree}, {tr("Cancel"), {}}});
    const QString name = QFileInfo(path).fileName();
    m_saving.start(tr("Saving “%1”…").arg(name),
                   tr("“%1” could not be saved. The old file and your edits are as they were.").arg(name),
                   m_lesson.savingAs(path, [=, this] {
                       remember(path);
                       // It may have been edited meanwhile.
                       if (then)
                           afterSettlingEdits(then);
                   }));
}

void LessonFiles::guardAgainstCrashes(const QString& folder)
{
    const auto orphan = m_recovery.emplace(m_scheduler, m_lesson, folder).orphan();
    if (!orphan)
        return;
    const auto restore = [this, orphan] {
        afterSettlingEdits([this, orphan] {
            load(
                tr("the unsaved lesson"), false, 0, [orphan] { return orphan->json; },
                [this, orphan](const PreparedLesson& lesson, const QString&) {
                    m_lesson.adopt(lesson, orphan->file, true);
                    removeFile(orphan->copy);
                });
        });
    };
    askWhich(&m_window, tr("Queenscope ended before a lesson was saved. Bring the edits back?"),
             orphan->file.path.isEmpty() ? tr("The lesson had no file yet.")
                                         : QDir::toNativeSeparators(orphan->file.path),
             {{tr("&Restore"), restore},
              {tr("&Discard"), [orphan] { removeFile(orphan->copy); }},
              {tr("Ask Next Time"), {}}});
}

} // namespace queenscope
