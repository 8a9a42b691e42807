#include "app/options/system.h"

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <string>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#ifdef __MINGW32__
// The Windows shells leave `*.txt` to the program. This has the C runtime expand it.
extern "C" {
int _dowildcard = -1; // NOLINT(bugprone-reserved-identifier, readability-identifier-naming)
}
#endif

namespace queenscope {
namespace {

std::atomic<bool> interrupted = false;

std::wstring widened(std::string_view text)
{
    const auto length = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), length, wide.data(), length));
    return wide;
}

HANDLE handleOf(Stream stream)
{
    return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool leadsSomewhere(HANDLE handle)
{
    return GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

bool isConsole(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

std::error_code lastError()
{
    const DWORD code = GetLastError();
    if (code == ERROR_BROKEN_PIPE || code == ERROR_NO_DATA || code == ERROR_PIPE_NOT_CONNECTED)
        return std::make_error_code(std::errc::broken_pipe);
    return {static_cast<int>(code), std::system_category()};
}

/// Windows calls this on a thread of its own.
BOOL WINAPI noteInterrupt(DWORD event)
{
    interrupted = true;
    // When the console is closed, the program lives only until this returns.
    if (event == CTRL_CLOSE_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

} // namespace

std::error_code writeTo(Stream stream, std::string_view text)
{
    // The window's program has no console. It borrows the one that it was started from, or else shows a box.
    if (!leadsSomewhere(handleOf(stream)))
        AttachConsole(ATTACH_PARENT_PROCESS);
    HANDLE handle = handleOf(stream);
    if (!leadsSomewhere(handle) && GetConsoleCP() == 0) {
        MessageBoxW(nullptr, widened(text).c_str(), L"Queenscope",
                    stream == Stream::Error ? MB_ICONERROR : MB_ICONINFORMATION);
        return {};
    }
    // A console takes UTF-16 whatever its code page, which other programs share and so must stay as it is.
    DWORD written = 0;
    if (isConsole(handle)) {
        const std::wstring wide = widened(text);
        const BOOL done =
            WriteConsoleW(handle, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr);
        return done == 0 ? lastError() : std::error_code();
    }
    for (; !text.empty(); text.remove_prefix(written)) {
        if (WriteFile(handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr) == 0)
            return lastError();
    }
    return {};
}

void reportFailedWritesAsErrors() {}

void readInputAsBytes()
{
    // Typing ends with Ctrl+Z, which only text mode knows.
    if (_isatty(_fileno(stdin)) == 0)
        static_cast<void>(_setmode(_fileno(stdin), _O_BINARY));
}

bool standardErrorIsTerminal()
{
    return isConsole(handleOf(Stream::Error));
}

void deferInterrupts()
{
    SetConsoleCtrlHandler(noteInterrupt, TRUE);
}

bool wasInterrupted()
{
    return interrupted;
}

void obeyInterrupt()
{
    std::_Exit(static_cast<int>(STATUS_CONTROL_C_EXIT));
}

bool mayHaveDisplay()
{
    return true;
}

const char* windowlessPlatform()
{
    return "windows";
}

void keepReturningFreedMemory() {}

} // namespace queenscope
