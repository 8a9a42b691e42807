#pragma once

// Everything that differs between operating systems.
namespace queenscope {

/// Makes a closed pipe or a file size limit fail the write, instead of killing the program.
void reportFailedWritesAsErrors();

/// From now on, Ctrl+C and a request to terminate only set `wasInterrupted`.
void deferInterrupts();
bool wasInterrupted();
/// Ends the program as the deferred interrupt would have, so that a calling script stops too.
[[noreturn]] void obeyInterrupt();

bool standardErrorIsTerminal();

/// False where it is plain that no window can be opened.
bool mayHaveDisplay();

/// The Qt platform that has the system's fonts and needs no display.
const char* windowlessPlatform();

/// Left alone, glibc keeps as much room for each thread as that thread ever needed, which comes to more than
/// the whole program uses. The application object must exist.
void keepReturningFreedMemory();

} // namespace queenscope
