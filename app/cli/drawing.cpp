#include "app/base/storage/files.h"
#include "app/base/wording/language.h"
#include "app/cli/commands.h"
#include "app/options/system.h"
#include "app/paint/theme.h"

#include <QMessageLogContext>

namespace queenscope {

std::unique_ptr<QGuiApplication> startPainting()
{
    static int count = 1;
    static std::string program = "queenscope-cli";
    static std::array<char*, 2> words{program.data(), nullptr};
    qputenv("QT_QPA_PLATFORM", windowlessPlatform());
    // A desktop's theme would want its display, and its scale must not change the pictures.
    for (const char* variable : {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "XDG_CURRENT_DESKTOP"})
        qunsetenv(variable);
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) {
            complain(message.toStdString());
            std::_Exit(static_cast<int>(ExitCode::Error));
        }
    });
    auto application = std::make_unique<QGuiApplication>(count, words.data());
    speakEnglish();
    addBundledFonts();
    return application;
}

QString outputPath(const Arguments& arguments, const std::string& option)
{
    if (!arguments.has(option))
        throw Refusal("name the file to write with -o FILE (see --help)");
    return arguments.path(option);
}

void writeOutput(const QString& path, const QByteArray& contents)
{
    reportFailedWritesAsErrors();
    // Ctrl+C waits until the file is whole or gone.
    deferInterrupts();
    explaining("cannot write '" + path.toStdString() + "': ", [&] { writeWholeFile(path, contents); });
    if (wasInterrupted())
        obeyInterrupt();
}

} // namespace queenscope
