#pragma once

#include "app/options/command_line.h"

// The sub-commands of queenscope-cli, a file each.
namespace queenscope {

Command solveCommand();
Command localCommand();
Command listCommand();
Command countCommand();
Command traceCommand();
Command statsCommand();
Command symmetryCommand();
Command checkCommand();
Command followCommand();
Command codeCommand();
Command renderCommand();
Command slidesCommand();
Command worksheetCommand();

} // namespace queenscope
