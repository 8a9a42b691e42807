#pragma once

namespace queenscope {

/// Reads the command line, and shows the window until it is closed. Returns the exit code.
int openWindow(int argc, char** argv);

} // namespace queenscope
