#include "core/seek/solve.h"

#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/options/search_options.h"

namespace queenscope {
namespace {

std::optional<Board> solve(const Problem& problem, std::optional<Strategy> strategy)
{
    ProgressLine line(strategy ? "without --strategy, some other solution is found far sooner" : "");
    if (strategy)
        return firstSolution({problem, *strategy, Order::Ascending}, line.progressOf("Searching"));
    return quickSolution(problem, [&](Count steps) {
        line.show("Searching: " + std::to_string(steps) + " steps", std::nullopt);
        return true;
    });
}

ExitCode runSolve(const Arguments& arguments)
{
    const Problem problem = problemFrom(arguments);
    const BoardFormat format = boardFormatFrom(arguments, problem.size());
    const auto solution = solve(problem, arguments.choice("--strategy", allStrategies));
    if (!solution) {
        complain("there is no solution");
        return ExitCode::No;
    }
    printLine(toText(*solution, format));
    return ExitCode::Done;
}

} // namespace

Command solveCommand()
{
    return {"solve", "Print one solution",
            problemOptions({
                {"--strategy", "S", "Print the first solution of " + namesOf(allStrategies)},
                boardFormatOption(),
            }),
            runSolve};
}

} // namespace queenscope
