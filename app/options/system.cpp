#include "app/options/system.h"

#include <QCoreApplication>
#include <QTimer>

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace queenscope {
namespace {

std::atomic<int> interruptSignal = 0;

} // namespace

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

void reportFailedWritesAsErrors()
{
#ifndef _WIN32
    for (const int number : {SIGPIPE, SIGXFSZ})
        static_cast<void>(std::signal(number, SIG_IGN));
#endif
}

bool standardErrorIsTerminal()
{
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(STDERR_FILENO) != 0;
#endif
}

bool mayHaveDisplay()
{
#if defined(_WIN32) || defined(__APPLE__)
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
#if defined(_WIN32)
    return "windows";
#elif defined(__APPLE__)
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
