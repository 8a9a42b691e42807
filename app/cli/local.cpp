#include "app/base/storage/files.h"
#include "app/cli/commands.h"
#include "app/cli/json.h"
#include "app/cli/progress.h"
#include "app/options/search_options.h"
#include "core/local/local_search.h"

namespace queenscope {
namespace {

std::vector<int> startFrom(const std::string& typed, const Problem& problem)
{
    const Board board = explaining("cannot read --start: ", [&] {
        return readOneBoard(viewOf(typed == "-" ? readTextFile("-") : QString::fromUtf8(typed)),
                            {.usualSize = problem.size()})
            .boards[0];
    });
    if (board.size() != problem.size())
        throw Refusal("--start has N = " + std::to_string(board.size()) + ", not " +
                      std::to_string(problem.size()));
    auto columns = columnsByRow(board);
    if (columns.empty())
        throw Refusal("--start must have one queen in each row");
    if (!problem.admits(board))
        throw Refusal("--start must have every given queen, and none on a blocked square");
    return columns;
}

LocalTask localTaskFrom(const Arguments& arguments)
{
    LocalTask task;
    task.method = arguments.choice("--method", allLocalMethods).value_or(LocalMethod::MinConflicts);
    task.seed = arguments.number("--seed", 0).value_or(1);
    task.sideways = static_cast<int>(arguments.number("--sideways", 0, mostSideways).value_or(0));
    if (arguments.has("--sideways") && task.method != LocalMethod::HillClimbing)
        throw Refusal("--sideways is for --method hill-climbing");
    task.size = static_cast<int>(arguments.number("N", 1, maxLocalSize).value_or(0));
    if (task.size > mostQueensFor(task.method))
        throw Refusal(std::string(name(task.method)) + " takes N up to " +
                      std::to_string(mostQueensFor(task.method)) + "; min-conflicts goes to ten million");
    if (task.size <= maxSize) {
        task.problem = problemFrom(arguments);
        task.size = task.problem->size();
        if (arguments.has("--start"))
            task.start = startFrom(arguments.last("--start"), *task.problem);
    } else {
        for (const std::string option : {"--start", "--problem", "--given", "--block"}) {
            if (arguments.has(option))
                throw Refusal(option + " takes N up to 64");
        }
    }
    return task;
}

ExitCode printTrials(const LocalTask& task, Count runs, Count restarts, bool asJson)
{
    Trials trials;
    for (ProgressLine line("fewer --trials are quicker"); trials.runs < runs;) {
        trials.add(task, restarts, [&](double) {
            line.show("Trying", static_cast<double>(trials.runs) / static_cast<double>(runs));
            return true;
        });
    }
    const auto mean = [&](Count moves, Count of) -> std::string {
        if (of == 0)
            return asJson ? "null" : "-";
        return QString::number(static_cast<double>(moves) / static_cast<double>(of), 'f', 2).toStdString();
    };
    Output output;
    json::Object object;
    for (const auto& [key, value] :
         {std::pair<std::string, std::string>{"trials", std::to_string(trials.runs)},
          {"solved", std::to_string(trials.solved)},
          {"moves_when_solved", mean(trials.movesWhenSolved, trials.solved)},
          {"moves_when_stuck", mean(trials.movesWhenStuck, trials.runs - trials.solved)}}) {
        object.add(key, value);
        if (!asJson)
            output.writeLine(std::string(key).append(": ").append(value));
    }
    if (asJson)
        output.writeLine(object.text());
    output.flush();
    return ExitCode::Done;
}

std::string whyStuck(const LocalSearch& search, Count restarts)
{
    const std::string where =
        search.ending() == LocalEnding::LocalMinimum ? "stuck at a local minimum, where every move is worse,"
        : search.ending() == LocalEnding::Plateau    ? "stuck on a plateau, where no move is better,"
                                                     : "gave up";
    const auto counted = [](Count count, const std::string& noun) {
        return std::to_string(count) + ' ' + noun + (count == 1 ? "" : "s");
    };
    return where + " with " + counted(search.board().cost(), "attacking pair") + " after " +
           counted(search.moves(), "move") +
           (restarts > 0                              ? " and " + counted(restarts, "restart")
            : search.ending() == LocalEnding::Plateau ? "; try --sideways 100 or --restarts 100"
                                                      : "; try --restarts 100");
}

/// Piece by piece, since ten million columns take 80 MB.
void printColumns(Output& output, const Placement& board, std::string_view separator)
{
    for (int row = 1; row <= board.size(); ++row) {
        output.write(row > 1 ? separator : "");
        output.write(std::to_string(board.queen(row).column));
    }
}

ExitCode runLocal(const Arguments& arguments)
{
    LocalTask task = localTaskFrom(arguments);
    const Count mostRestarts = arguments.number("--restarts", 0, 1'000'000'000).value_or(0);
    const auto trials = arguments.number("--trials", 1, 1'000'000'000);
    if (task.problem && !hasRoomForAll(*task.problem)) {
        complain("there is no solution: every square of a row is blocked");
        return ExitCode::No;
    }
    if (!trials && (task.size == 2 || task.size == 3)) {
        complain("there is no solution");
        return ExitCode::No;
    }
    if (trials)
        return printTrials(task, *trials, mostRestarts, arguments.has("--json"));

    ProgressLine line;
    std::optional<LocalSearch> search;
    Count restarts = 0;
    for (;; ++restarts, task = restarted(task)) {
        finish(search.emplace(task), [&](double) {
            line.show("Searching: " + std::to_string(search->board().cost()) + " attacking pairs",
                      std::nullopt);
            return true;
        });
        if (search->ending() == LocalEnding::Solved || restarts == mostRestarts)
            break;
    }
    line.clear();
    const bool isSolved = search->ending() == LocalEnding::Solved;
    Output output;
    if (arguments.has("--json")) {
        std::string head = json::Object()
                               .add("ending", json::word(name(search->ending())))
                               .add("cost", std::to_string(search->board().cost()))
                               .add("moves", std::to_string(search->moves()))
                               .add("restarts", std::to_string(restarts))
                               .add("columns", "[")
                               .text();
        head.pop_back();
        output.write(head);
        printColumns(output, search->board(), ",");
        output.writeLine("]}");
    } else if (isSolved) {
        printColumns(output, search->board(), " ");
        output.writeLine("");
    }
    output.flush();
    if (!isSolved)
        complain(whyStuck(*search, restarts));
    return isSolved ? ExitCode::Done : ExitCode::No;
}

} // namespace

Command localCommand()
{
    std::vector<Option> options = problemOptions({
        {"--method", "M", namesOf(allLocalMethods) + " (default: min-conflicts)"},
        {"--seed", "S", "The same seed gives the same run (default: 1)"},
        {"--sideways", "K", "Let hill climbing make so many equal moves in a row"},
        {"--restarts", "R", "Start again at random when stuck, so many times at most"},
        {"--start", "BOARD", "Start from this board, which has a queen in each row"},
        {"--trials", "T", "Make so many runs, and print how many succeed"},
        {"--json", "", "Print a JSON object", Option::Kind::Flag},
    });
    options.front().help = "The number of queens: up to 10,000,000 for min-conflicts, and else 1,000";
    return {"local", "Find a solution by moving the queens of a full board", options, runLocal};
}

} // namespace queenscope
