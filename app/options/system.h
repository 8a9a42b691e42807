#pragma once

#include <cstdint>
#include <string_view>
#include <system_error>

// Everything that differs between operating systems. system_unix.cpp and system_windows.cpp each define it
// all.
namespace queenscope {

enum class Stream : std::uint8_t { Output, Error };

/// Writes whole characters of UTF-8, at once. A file or a pipe gets exactly these bytes on every system, and
/// a reader that has gone is `std::errc::broken_pipe`.
std::error_code writeTo(Stream stream, std::string_view text);

/// Makes a closed pipe or a file size limit fail the write, instead of killing the program.
void reportFailedWritesAsErrors();

/// Keeps the system from changing the bytes of a file that is piped in.
void readInputAsBytes();

bool standardErrorIsTerminal();

/// From now on, Ctrl+C and a request to terminate only set `wasInterrupted`.
void deferInterrupts();
bool wasInterrupted();
/// Ends the program as the deferred interrupt would have, so that a calling script stops too.
[[noreturn]] void obeyInterrupt();

/// False where it is plain that no window can be opened.
bool mayHaveDisplay();

/// The Qt platform that has the system's fonts and needs no display.
const char* windowlessPlatform();

/// Left alone, glibc keeps as much room for each thread as that thread ever needed, which comes to more than
/// the whole program uses. The application object must exist.
void keepReturningFreedMemory();

} // namespace queenscope
