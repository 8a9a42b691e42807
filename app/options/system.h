#pragma once

// Everything that differs between operating systems.
namespace queenscope {

/// Makes a closed pipe or a file size limit fail the write, instead of killing the program.
void reportFailedWritesAsErrors();

bool standardErrorIsTerminal();

/// False where it is plain that no window can be opened.
bool mayHaveDisplay();

} // namespace queenscope
