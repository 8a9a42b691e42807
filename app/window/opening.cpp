#include "app/window/opening.h"

#include "app/options/output.h"
#include "app/options/search_options.h"
#include "app/options/system.h"
#include "app/window/main_window.h"

#include <QApplication>
#include <QMessageLogContext>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

#include <iostream>

namespace queenscope {
namespace {

/// Qt aborts if the display that the environment names cannot be opened.
void exitInsteadOfAborting(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message)
{
    if (type == QtFatalMsg) {
        complain("no window can be opened: there is no display, or Qt lacks its plug-in for it",
                 "queenscope");
        std::_Exit(static_cast<int>(ExitCode::Error));
    }
    if (type == QtWarningMsg || type == QtCriticalMsg)
        std::cerr << message.toStdString() << '\n';
}

/// Takes a file's name out of the place of N. A word that is neither a file nor like one is left to be a bad
/// N.
std::optional<QString> takeFile(Arguments& arguments)
{
    if (!arguments.has("N") || wholeNumber(arguments.last("N")))
        return std::nullopt;
    QString path = arguments.path("N");
    if (!QFile::exists(path)) {
        if (path.contains(QRegularExpression(R"([/\\]|\.[A-Za-z])")))
            throw Refusal("there is no file '" + path.toStdString() + "'");
        return std::nullopt;
    }
    arguments.remove("N");
    return path;
}

struct Opening {
    Settings settings;
    Search search;
    std::optional<Count> step;
    std::optional<QString> file;
    /// Of that file, if it is a lesson.
    int slide = 0;
    PracticeWork practice = {};
};

/// Returns when it is closed, with what is to open in its place if another language was chosen.
std::optional<Opening> showWindow(const Opening& opening, QSettings& store)
{
    speak(opening.settings.windowLanguage);
    MainWindow window(opening.settings, opening.search);
    if (opening.step)
        window.player().goTo(Goal::step(*opening.step));
    const QString data = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
    window.pages().get<ProgramPage>().runner.drafts.keepIn(data + "/drafts");
    window.pages().get<MarkingPage>().marksFolder = data + "/marks";
    window.show();
    window.pages().resume(opening.practice);
    if (opening.file && opening.slide > 0)
        window.lessonFiles().open(*opening.file, opening.slide);
    else if (opening.file)
        window.openFiles({*opening.file});
    window.lessonFiles().guardAgainstCrashes(data);
    // Not only at the end, since a logout or a flat battery gives no warning.
    Job writing(window.scheduler());
    const auto save = [&, saved = opening.settings]() mutable {
        if (const Settings now = window.settings(); std::exchange(saved, now) != now)
            writing.run({JobKind::Urgent}, [now, path = store.fileName()](const Progress&) {
                QSettings own(path, QSettings::IniFormat);
                saveSettings(now, own);
                return [] {};
            });
    };
    QTimer saving;
    QObject::connect(&saving, &QTimer::timeout, &window, save);
    saving.start(2000);
    QApplication::exec();
    writing.cancelAndWait();
    saveSettings(window.settings(), store);
    if (!window.wantsReopening())
        return std::nullopt;
    const QString lesson = window.lessonFiles().source();
    return Opening{window.settings(),
                   window.player().search(),
                   window.player().snapshot().step,
                   lesson.isEmpty() ? std::nullopt : std::optional(lesson),
                   window.lesson().current(),
                   window.pages().work()};
}

ExitCode openWith(Arguments arguments, char** argv)
{
    const std::optional<QString> file = takeFile(arguments);
    QSettings store(QSettings::IniFormat, QSettings::UserScope, "queenscope", "queenscope");
    const Settings settings = loadSettings(store);
    // A command line means the same on every machine, so what is remembered counts only if it says nothing.
    const Search search = arguments.isEmpty()
                              ? Search{Problem(settings.size), settings.strategy, settings.order, settings.by}
                              : searchFrom(arguments, Problem().size());
    const auto step = arguments.number("--step", 0, Cursor::lastStep);
    if (!mayHaveDisplay())
        throw Refusal("there is no display to open a window on; queenscope-cli works without one");

    int argc = 1; // the arguments are ours, not Qt's
    const QtMessageHandler usual = qInstallMessageHandler(exitInsteadOfAborting);
    const QApplication application(argc, argv);
    qInstallMessageHandler(usual);
    QApplication::setApplicationName("queenscope");
    QApplication::setApplicationVersion(QUEENSCOPE_VERSION);
    QApplication::setDesktopFileName("queenscope");
    addBundledFonts();
    installStyle();
    keepReturningFreedMemory();

    for (std::optional<Opening> next = Opening{settings, search, step, file}; next;)
        next = showWindow(*next, store);
    return ExitCode::Done;
}

} // namespace

int openWindow(int argc, char** argv)
{
    const Command program{"queenscope",
                          "Watch N-Queens searches, forwards and backwards. In place of N, name a lesson, a "
                          "problem or boards to open.",
                          searchOptions({{"--step", "K", "The step to open at"}}),
                          [&](const Arguments& arguments) { return openWith(arguments, argv); }};
    return runProgram(program, {}, argc, argv);
}

} // namespace queenscope
