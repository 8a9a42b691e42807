#include "app/base/storage/files.h"
#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/options/search_options.h"
#include "app/options/system.h"
#include "core/base/fork_join.h"
#include "core/count/count_plan.h"

#include <QFileInfo>
#include <QIODevice>

#include <future>
#include <iomanip>
#include <mutex>
#include <sstream>
#include <thread>

namespace queenscope {
namespace {

class CheckpointFile {
public:
    CheckpointFile(std::string path, const CountPlan& plan) : m_path(std::move(path)), m_plan(plan) {}

    /// The start, if there is no file yet.
    [[nodiscard]] CountState load() const
    {
        QFile file(QFile::decodeName(m_path.c_str()));
        if (!file.exists())
            return {};
        return explaining("cannot resume from '" + m_path + "', which is left as it is: ", [&] {
            if (!QFileInfo(file).isFile())
                throw Refusal("it is not a regular file");
            if (!file.open(QIODevice::ReadOnly))
                throw Refusal(file.errorString());
            // An empty file, such as mktemp makes, holds nothing to lose.
            return file.size() == 0 ? CountState()
                                    : readCheckpoint(file.read(maxCheckpointBytes).toStdString(), m_plan);
        });
    }

    void save(const CountState& state) const
    {
        explaining("cannot write the checkpoint '" + m_path + "': ", [&] {
            writeWholeFile(QFile::decodeName(m_path.c_str()),
                           QByteArray::fromStdString(checkpointText(m_plan, state)));
        });
    }

private:
    std::string m_path;
    const CountPlan& m_plan;
};

Part partFrom(const Arguments& arguments)
{
    if (!arguments.has("--part"))
        return {};
    const std::string_view text = arguments.last("--part");
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos)
        throw Refusal("--part is written I/M, such as 3/8, not '" + std::string(text) + "'");
    const Count count = readNumber(text.substr(slash + 1), "the M of --part I/M", 1, 1'000'000'000);
    return {readNumber(text.substr(0, slash), "the I of --part I/M", 1, count), count};
}

std::string quickerWayThan(const CountRequest& request)
{
    if (request.method != Method::Fast)
        return "--method fast is quicker";
    return "stats " + std::to_string(request.problem.size()) +
           " --strategy fewest-first --estimate 100000 estimates it at once, and --part and --checkpoint "
           "share it out";
}

/// Counts on other threads, while this one shows progress, saves checkpoints and listens for Ctrl+C.
ClassCounts supervise(const CountPlan& plan, int threads, const std::optional<CheckpointFile>& checkpoint,
                      ProgressLine& progress)
{
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    const CountState first = checkpoint ? checkpoint->load() : CountState();
    if (checkpoint) {
        reportFailedWritesAsErrors();
        deferInterrupts();
        checkpoint->save(first);
    }
    std::mutex mutex;
    CountState latest = first;
    std::packaged_task<CountState(const std::stop_token&)> count([&](const std::stop_token& stop) {
        return runCount(plan, threads, first, stop, [&](const CountState& state, const TaskReport&) {
            const std::scoped_lock lock(mutex);
            latest = state;
        });
    });
    std::future<CountState> result = count.get_future();
    std::jthread worker(std::move(count));

    bool hasGuessed = false;
    const auto start = Clock::now();
    auto saved = start;
    while (result.wait_for(50ms) != std::future_status::ready) {
        if (wasInterrupted())
            worker.request_stop();
        std::unique_lock lock(mutex);
        const CountState state = latest;
        lock.unlock();
        if (!hasGuessed && Clock::now() - start > 500ms) {
            hasGuessed = true;
            progress.expect(guessSeconds(plan.request()) * (1 - plan.fractionOf(first.tasksDone)) /
                            std::min(threads, workerCount()));
        }
        progress.show("Counting", plan.fractionOf(state.tasksDone));
        if (checkpoint && Clock::now() - saved > 1s) {
            checkpoint->save(state);
            saved = Clock::now();
        }
    }
    const CountState last = result.get();
    progress.clear();
    if (checkpoint)
        checkpoint->save(last);
    if (last.tasksDone < plan.tasks().size()) {
        complain("stopped after " + std::to_string(last.tasksDone) + " of " +
                 std::to_string(plan.tasks().size()) + " tasks; the same command resumes");
        obeyInterrupt();
    }
    return last.sum;
}

std::string classTable(const ClassCounts& counts)
{
    std::ostringstream text;
    const auto row = [&](std::string_view label, const auto& solutions, const auto& families) {
        text << std::left << std::setw(13) << label << std::right << std::setw(20) << solutions << ' '
             << std::setw(20) << families << '\n';
    };
    row("class", "solutions", "families");
    for (const SymmetryClass symmetry : allSymmetryClasses)
        row(name(symmetry), counts.solutions.at(static_cast<std::size_t>(symmetry)),
            counts.families.at(static_cast<std::size_t>(symmetry)));
    row("total", counts.allSolutions(), counts.allFamilies());
    return text.str();
}

ExitCode runCountCommand(const Arguments& arguments)
{
    const bool table = arguments.has("--by-symmetry");
    const bool unique = arguments.has("--unique");
    const auto threads = static_cast<int>(arguments.number("--threads", 1, 1024).value_or(workerCount()));
    const CountRequest request{problemFrom(arguments),
                               arguments.choice("--method", allMethods).value_or(Method::Fast),
                               table || unique, partFrom(arguments)};
    // The wait begins with the plan, which takes seconds on the largest boards.
    ProgressLine progress(quickerWayThan(request));
    const CountPlan plan(request);
    std::optional<CheckpointFile> checkpoint;
    if (arguments.has("--checkpoint"))
        checkpoint.emplace(arguments.last("--checkpoint"), plan);

    const ClassCounts counts = supervise(plan, threads, checkpoint, progress);
    print(table ? classTable(counts)
                : std::to_string(unique ? counts.allFamilies() : counts.allSolutions()) + '\n');
    return ExitCode::Done;
}

} // namespace

Command countCommand()
{
    return {
        "count", "Print the number of solutions",
        problemOptions({
            {"--unique", "", "Count families", Option::Kind::Flag},
            {"--by-symmetry", "", "Print a table of solutions and families per class", Option::Kind::Flag},
            {"--method", "M", namesOf(allMethods) + " (default: fast)"},
            {"--threads", "T", "The number of threads (default: one per core)"},
            {"--part", "I/M", "Count the I-th of M shares, which add up to the total"},
            {"--checkpoint", "FILE", "Save progress to FILE every second, and resume from it"},
        }),
        runCountCommand};
}

} // namespace queenscope
