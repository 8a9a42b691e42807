#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/options/search_options.h"
#include "core/base/fork_join.h"
#include "core/browse/index.h"
#include "core/browse/sampler.h"
#include "core/count/count_plan.h"
#include "core/seek/seeker.h"

#include <condition_variable>
#include <thread>

namespace queenscope {
namespace {

constexpr const char* sampleAdvice = "--sample 10 prints ten solutions found at random, at once";

struct ListRequest {
    Problem problem;
    Filter filter;
    BoardFormat format = BoardFormat::Columns;
    Count from = 1;
    Count limit = tooMany;
};

/// Grids are set apart by a blank line, which goes before each but the first.
void appendListed(std::string& text, const Board& board, BoardFormat format, bool first)
{
    if (format == BoardFormat::Grid && !first)
        text += '\n';
    append(text, board, format);
    text += '\n';
}

/// Returns how many it printed.
Count listInOrder(const ListRequest& listing, Output& output)
{
    ProgressLine progress(sampleAdvice);
    Seeker seeker(browsingCursor(listing.problem, listing.filter), Goal::solution(listing.from));
    seeker.finish(progress.progressOf("Searching"));
    progress.clear();
    if (seeker.status() != SeekStatus::Arrived)
        return 0;
    output.writeLine(toText(seeker.cursor().board(), listing.format));
    output.flush();

    Count printed = 1;
    ProgressLine wait("--limit prints fewer");
    const double all = listing.filter.turn()
                           ? 0
                           : expectedSolutions({listing.problem, Collisions(listing.problem.givens())}) /
                                 (listing.filter.unique ? symmetries(listing.problem).size() : 1);
    const double length =
        std::min(static_cast<double>(listing.limit), all - static_cast<double>(listing.from));
    for (SolutionStream stream(seeker.cursor()); printed < listing.limit;) {
        auto runs = stream.next();
        if (runs.empty())
            break;
        for (std::vector<Columns>& run : runs) {
            run.resize(std::min<Count>(run.size(), listing.limit - printed));
            printed += run.size();
        }
        std::vector<std::string> texts(runs.size());
        forkJoin(runs.size(), [&](std::size_t i) {
            for (const Columns& solution : runs[i])
                appendListed(texts[i], solution.toBoard(listing.problem.size()), listing.format, false);
        });
        for (const std::string& text : texts)
            output.write(text);
        output.flush();
        wait.note(length > 0 ? static_cast<double>(printed) / length : 0);
    }
    return printed;
}

Count listAtRandom(const ListRequest& listing, std::uint64_t seed, Output& output)
{
    ProgressLine progress;
    Count printed = 0;
    for (Sampler sampler(listing.problem, listing.filter, seed);
         printed < listing.limit && !sampler.isExhausted();) {
        if (const auto board = sampler.attempt()) {
            progress.clear();
            std::string text;
            appendListed(text, *board, listing.format, printed++ == 0);
            output.write(text);
            output.flush();
        } else if (printed == 0) {
            progress.show("Searching", std::nullopt);
        }
    }
    return printed;
}

/// The wait for the plain search row by row, which is of the same order as that for the rings.
void foretellFirst(const ListRequest& listing, const std::atomic<bool>& hasPrinted,
                   const std::stop_token& stop)
{
    using namespace std::chrono_literals;
    ProgressLine progress(sampleAdvice);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    for (int tick = 0;
         !never.wait_for(lock, stop, 250ms, [&] { return stop.stop_requested() || hasPrinted; }); ++tick) {
        // Their nodes take half as long as those of the counter for wide boards, and five times the kernel's.
        if (tick == 3)
            progress.expect(
                guessEffortTo(Goal::solution(listing.from), Cursor({listing.problem, Strategy::Bitboard})) /
                (listing.problem.size() > 32 ? 2e9 : 2e8));
        progress.show("Searching", std::nullopt);
    }
}

Count listByMethod(const ListRequest& listing, Method method, Output& output)
{
    const int size = listing.problem.size();
    const TransformSet group = symmetries(listing.problem);
    std::stop_source enough;
    Count passed = 0;
    Count printed = 0;
    std::atomic<bool> hasPrinted = false;
    const SolutionSink print = [&](const Columns& solution) {
        if (printed == listing.limit || !listing.filter.admits(solution, size, group) ||
            ++passed < listing.from)
            return;
        hasPrinted = true;
        std::string text;
        appendListed(text, solution.toBoard(size), listing.format, printed == 0);
        output.write(text);
        if (constexpr Count screenful = 100; ++printed <= screenful)
            output.flush();
        if (printed == listing.limit)
            enough.request_stop();
    };
    const FamilySink multiplyOut = [&](const Columns& solution, int /*size*/) {
        const Board board = solution.toBoard(size);
        std::set<Board> printedAlready;
        for (const Transform transform : allTransforms) {
            if (const Board member = image(board, transform);
                group.contains(transform) && printedAlready.insert(member).second)
                print(Columns(member.queens()));
        }
    };
    // These searches report nothing until they find a solution, so another thread watches the clock.
    const std::jthread watcher(
        [&](const std::stop_token& stop) { foretellFirst(listing, hasPrinted, stop); });
    NodeBudget budget{.stop = enough.get_token()};
    if (method == Method::Layers)
        RingBoard(listing.problem).search(budget, &multiplyOut);
    else
        bitboardSearch({listing.problem, Collisions(listing.problem.givens())},
                       Columns(listing.problem.givens()), budget, &print);
    return printed;
}

ExitCode runList(const Arguments& arguments)
{
    const Problem problem = problemFrom(arguments);
    const ListRequest listing{problem,
                              {arguments.has("--unique"), arguments.choice("--symmetry", allSymmetryClasses)},
                              boardFormatFrom(arguments, problem.size()),
                              arguments.number("--from", 1).value_or(1),
                              std::min(arguments.number("--limit", 0).value_or(tooMany),
                                       arguments.number("--sample", 0).value_or(tooMany))};
    const Method method =
        arguments.choice("--method", std::array{Method::Fast, Method::Bitboard, Method::Layers})
            .value_or(Method::Fast);
    const bool samples = arguments.has("--sample");
    if (samples ? arguments.has("--from") || arguments.has("--method") : arguments.has("--seed"))
        throw Refusal(samples ? "--sample has no order, so it takes neither --from nor --method"
                              : "--seed is for --sample");
    const std::uint64_t seed = arguments.number("--seed", 0).value_or(1);
    if (listing.limit == 0)
        return ExitCode::Done;
    Output output;
    const Count printed = samples                  ? listAtRandom(listing, seed, output)
                          : method == Method::Fast ? listInOrder(listing, output)
                                                   : listByMethod(listing, method, output);
    output.flush();
    if (printed > 0)
        return ExitCode::Done;
    const std::string what = listing.filter.symmetry ? " of that class" : "";
    complain(listing.from == 1 ? "there is no solution" + what
                               : "the list ends before number " + std::to_string(listing.from));
    return ExitCode::No;
}

} // namespace

Command listCommand()
{
    return {"list", "Print solutions in dictionary order",
            problemOptions({
                {"--unique", "", "Only the first of each family", Option::Kind::Flag},
                {"--symmetry", "CLASS", "Only those of class " + namesOf(allSymmetryClasses)},
                {"--from", "K", "Start at the K-th of those that pass the filters"},
                {"--limit", "M", "Print at most M"},
                {"--sample", "M", "Print M different solutions found at random, which is quick at any N"},
                {"--seed", "S", "The seed of the sample (default: 1)"},
                boardFormatOption(),
                {"--method", "M", "fast (default); or bitboard or layers, in that method's own order"},
            }),
            runList};
}

} // namespace queenscope
