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

/// Left alone, glibc keeps the room of a freed picture for each thread that ever made one, which came to more
/// than the whole program uses.
void returnLargeBlocksWhenFreed();

} // namespace queenscope
