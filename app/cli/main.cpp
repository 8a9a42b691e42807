#include "app/cli/commands.h"

int main(int argc, char** argv)
{
    using namespace queenscope;
    const std::vector commands{solveCommand(), listCommand(),   countCommand(),
                               traceCommand(), statsCommand(),  symmetryCommand(),
                               checkCommand(), renderCommand(), worksheetCommand()};
    const Command program{"queenscope-cli",
                          "N-Queens searches and their solutions, as text.",
                          {},
                          [&](const Arguments&) -> ExitCode {
                              std::string names;
                              for (const Command& command : commands)
                                  names += (names.empty() ? "" : ", ") + command.name;
                              throw InputError("name a command: " + names + " (see --help)");
                          }};
    return runProgram(program, commands, argc, argv);
}
