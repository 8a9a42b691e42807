#include "app/options/system.h"

#include <QCoreApplication>
#include <QTimer>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace queenscope {
namespace {

std::atomic<int> interruptSignal = 0;

} // namespace

std::error_code writeTo(Stream stream, std::string_view text)
{
    std::FILE* file = stream == Stream::Output ? stdout : stderr;
    const bool written =
        std::fwrite(text.data(), 1, text.size(), file) == text.size() && std::fflush(file) == 0;
    return {written ? 0 : errno, std::generic_category()};
}

void reportFailedWritesAsErrors()
{
    for (const int number : {SIGPIPE, SIGXFSZ})
        static_cast<void>(std::signal(number, SIG_IGN));
}

void readInputAsBytes() {}

bool standardErrorIsTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void deferInterrupts()
{
    for (const int number : {SIGINT, SIGTERM})
        static_cast<void>(std::signal(number, [](int received) { interruptSignal = received; }));
}

bool wasInterrupted()
{
    return interruptSignal != 0;
}

void obeyInterrupt()
{
    static_cast<void>(std::signal(interruptSignal, SIG_DFL));
    static_cast<void>(std::raise(interruptSignal));
    std::_Exit(128 + interruptSignal);
}

bool mayHaveDisplay()
{
#ifdef __APPLE__
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) {
                                   const char* value = std::getenv(name);
                                   return value != nullptr && *value != '\0';
                               });
#endif
}

const char* windowlessPlatform()
{
#ifdef __APPLE__
    return "cocoa";
#else
    return "offscreen";
#endif
}

void keepReturningFreedMemory()
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 4 << 20);
    // Those leave the gaps between blocks that are still in use.
    auto* timer = new QTimer(QCoreApplication::instance());
    QObject::connect(timer, &QTimer::timeout, [] { malloc_trim(0); });
    timer->start(4000);
#endif
}

} // namespace queenscope
