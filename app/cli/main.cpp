#include "app/base/wording/language.h"
#include "app/cli/commands.h"

int main(int argc, char** argv)
{
    using namespace queenscope;
    speakEnglish();
    const std::vector commands{solveCommand(),    localCommand(), listCommand(),     countCommand(),
                               traceCommand(),    statsCommand(), symmetryCommand(), checkCommand(),
                               followCommand(),   codeCommand(),  renderCommand(),   slidesCommand(),
                               worksheetCommand()};
    const Command program{"queenscope-cli",
                          "N-Queens searches and their solutions, as text.",
                          {},
                          [&](const Arguments&) -> ExitCode {
                              std::string names;
                              for (const Command& command : commands)
                                  names += (names.empty() ? "" : ", ") + command.name;
                              throw Refusal("name a command: " + names + " (see --help)");
                          }};
    return runProgram(program, commands, argc, argv);
}
