#include "app/base/code/program.h"
#include "app/cli/commands.h"

namespace queenscope {
namespace {

ExitCode runCode(const Arguments& arguments)
{
    if (!arguments.has("N"))
        throw Refusal("N, the number of queens, is missing (see --help)");
    if (arguments.has("--first") && arguments.has("--continuations"))
        throw Refusal("give --first or --continuations, not both");
    const int size = readSize(arguments.last("N"));
    const CodeLanguage language =
        arguments.choice("--language", realLanguages).value_or(CodeLanguage::Python);
    const Strategy strategy = arguments.choice("--strategy", allStrategies).value_or(Strategy::Backtracking);
    const CodeForm form = arguments.has("--first")           ? CodeForm::FirstOnly
                          : arguments.has("--continuations") ? CodeForm::Continuations
                                                             : CodeForm::AllSolutions;
    const auto program = Program::find(language, strategy, form, size);
    if (!program && form == CodeForm::Continuations)
        throw Refusal("--continuations needs --language ruby and the strategy backtracking");
    if (!program) {
        std::vector<Strategy> others;
        std::ranges::copy_if(allStrategies, std::back_inserter(others), [&](Strategy other) {
            return Program::find(language, other, form, size).has_value();
        });
        throw Refusal("there is no " + std::string(name(language)) + " program for " +
                      std::string(name(strategy)) + (form == CodeForm::FirstOnly ? " with --first" : "") +
                      "; choose " + namesOf(others));
    }
    print(program->text({.byColumns = arguments.choice("--by", allAxes) == Axis::Column}).toStdString());
    return ExitCode::Done;
}

} // namespace

Command codeCommand()
{
    return {"code",
            "Print the Code panel's program, ready to run",
            {
                {"N", "", "The number of queens, from 1 to 64"},
                {"--language", "L", namesOf(realLanguages) + " (default: python)"},
                {"--strategy", "S",
                 "backtracking (default); python also has one-per-row, permutations, bitboard, "
                 "forward-checking and fewest-first"},
                {"--by", "LINES", "Fill the board by rows (default) or by columns"},
                {"--first", "", "Stop at the first solution", Option::Kind::Flag},
                {"--continuations", "", "In continuation-passing style, for ruby", Option::Kind::Flag},
            },
            runCode};
}

} // namespace queenscope
