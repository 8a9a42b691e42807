#include "core/count/count_plan.h"

#include "core/base/checksum.h"
#include "core/base/fork_join.h"
#include "core/count/kernels/kernels.h"
#include "core/count/random_search.h"

#include <atomic>
#include <map>
#include <mutex>

namespace queenscope {
namespace {

/// It decides the tasks, so parts and checkpoints depend on it.
constexpr std::size_t enoughTasks = 600;

/// Goes down level by level until there are enough tasks. `branch` gives the squares to try after a prefix,
/// or nothing if it is a task as it stands.
template <typename Branch>
std::vector<Prefix> splitTop(Branch branch)
{
    std::vector<Prefix> tasks(1);
    for (std::size_t depth = 0; depth < Prefix().squares.size() && tasks.size() < enoughTasks; ++depth) {
        std::vector<Prefix> longer;
        for (const Prefix& task : tasks) {
            const std::optional<std::vector<Square>> squares = branch(task);
            if (!squares)
                longer.push_back(task);
            for (const Square square : squares.value_or(std::vector<Square>()))
                longer.emplace_back(task).add(square);
        }
        tasks = std::move(longer);
    }
    return tasks;
}

std::vector<Prefix> everyPrefix(const CountRequest& request, TransformSet group, const std::stop_token& stop)
{
    using Squares = std::optional<std::vector<Square>>;
    const Problem& problem = request.problem;
    if (request.method == Method::Layers)
        return splitTop([&](const Prefix& prefix) { return RingBoard(problem, prefix).choices(); });
    // Rings make whole families of each task. With no symmetry to use, they would only branch badly.
    if (request.method == Method::Fast && group.size() > 1)
        return outerRingClasses(problem, stop);
    return splitTop([&](const Prefix& prefix) {
        const Rows rows(problem, Collisions(prefix.queens(problem)));
        if (rows.count == 0)
            return Squares();
        if (request.method == Method::Fast)
            return Squares(tightestLine(rows));
        return Squares(squaresOf({Axis::Row, rows.rows[0].index}, rows.rows[0].open));
    });
}

} // namespace

std::string_view name(Method method)
{
    return pick(method, "fast", "bitboard", "layers", "vector-copy", "array-copy", "cactus");
}

CountPlan::CountPlan(CountRequest request, const std::stop_token& stop)
    : m_request(std::move(request)), m_group(symmetries(m_request.problem))
{
    const std::vector<Prefix> all = everyPrefix(m_request, m_group, stop);
    // Neighbouring tasks are of like size, so dealing them out in turn makes even shares.
    for (Count i = m_request.part.index - 1; i < all.size(); i = saturatingSum(i, m_request.part.count))
        m_tasks.push_back(all[i]);
    // A ring with a queen in a corner has one queen fewer, and so one more row to fill.
    const double cornerWork = m_request.method == Method::Fast ? m_request.problem.size() / 2.0 : 1;
    for (const Prefix& task : m_tasks)
        m_workBefore.push_back(m_workBefore.back() + (task.squares.back()[0] == 0 ? cornerWork : 1));
}

std::uint64_t CountPlan::fingerprint() const
{
    Checksum sum;
    for (const Prefix& task : m_tasks) {
        for (const auto [row, column] : task.squares) {
            sum.add(row);
            sum.add(column);
        }
        sum.add(task.weight);
    }
    return sum.value();
}

ClassCounts CountPlan::run(const Prefix& task, const std::stop_token& stop) const
{
    if (m_request.method != Method::Fast)
        return runTextbook(task, stop);
    const std::vector<Square> queens = task.queens(m_request.problem);
    NodeBudget budget{.stop = stop};
    const Count total = countSolutions({m_request.problem, Collisions(queens)}, budget).value_or(0);
    if (m_request.byClass)
        return classify(m_request.problem, m_group, queens, total, task.weight, budget);
    return {.solutions = {total * task.weight}};
}

ClassCounts CountPlan::runTextbook(const Prefix& task, const std::stop_token& stop) const
{
    const Problem& problem = m_request.problem;
    ClassCounts counts;
    std::mutex mutex;
    const auto note = [&](const Columns& solution, int solutions, bool family) {
        const auto i = static_cast<std::size_t>(symmetryClass(solution, problem.size()));
        const std::scoped_lock lock(mutex);
        counts.solutions[i] += static_cast<Count>(solutions);
        counts.families[i] += family ? 1 : 0;
    };
    const FamilySink noteFamily = [&](const Columns& solution, int size) { note(solution, size, true); };
    const SolutionSink noteSolution = [&](const Columns& solution) {
        note(solution, 1, isFirstOfFamily(solution, problem.size(), m_group));
    };
    const SolutionSink* sink = m_request.byClass ? &noteSolution : nullptr;

    const std::vector<Square> queens = task.queens(problem);
    const Rows rows(problem, Collisions(queens));
    NodeBudget budget{.stop = stop};
    Count total = 0;
    if (m_request.method == Method::Bitboard) {
        total = bitboardSearch(rows, Columns(queens), budget, sink);
    } else if (m_request.method == Method::Layers) {
        total = RingBoard(problem, task).search(budget, m_request.byClass ? &noteFamily : nullptr);
    } else {
        total = spawningSearch(m_request.method, rows, Columns(queens), stop, sink);
    }
    return m_request.byClass ? counts : ClassCounts{.solutions = {total}};
}

double guessSeconds(const CountRequest& request)
{
    const Problem& problem = request.problem;
    const bool usesSymmetry = request.method == Method::Fast || request.method == Method::Layers;
    const double share =
        1e-9 / static_cast<double>(request.part.count) / (usesSymmetry ? symmetries(problem).size() : 1);
    if (request.method != Method::Fast)
        return share * (request.method == Method::Bitboard || usesSymmetry ? 6 : 60) *
               guessNodes({problem, Collisions(problem.givens())}, 20'000,
                          std::numeric_limits<double>::max());
    // Nanoseconds for each node of the tightest-line search: where the kernel may choose its rows, where it
    // may not, and where there is none.
    const double perNode = problem.size() <= 22 ? 3 : problem.size() <= maxVectorSize ? 10 : 200;
    return share * perNode *
           roughSizeOf(PartialBoard::of(problem, problem.givens(), Transform::Identity).value(), 1000).nodes;
}

CountState runCount(const CountPlan& plan, int threads, CountState from, const std::stop_token& stop,
                    const CountObserver& observe)
{
    // Tasks are handed out in order and join the sum in order, so that the state is one number and a sum.
    std::atomic<std::size_t> next = from.tasksDone;
    std::map<std::size_t, ClassCounts> early;
    std::mutex mutex;
    const auto work = [&](std::size_t worker) {
        for (std::size_t task = next++; task < plan.tasks().size(); task = next++) {
            const auto start = std::chrono::steady_clock::now();
            ClassCounts counts;
            isolated([&] { counts = plan.run(plan.tasks()[task], stop); });
            if (stop.stop_requested())
                return;
            const auto end = std::chrono::steady_clock::now();
            const std::scoped_lock lock(mutex);
            early[task] = counts;
            for (auto first = early.begin(); first != early.end() && first->first == from.tasksDone;
                 first = early.erase(first)) {
                from.sum += first->second;
                ++from.tasksDone;
            }
            if (observe)
                observe(from, {task, static_cast<int>(worker), start, end});
        }
    };
    withThreads(threads, [&] { forkJoin(static_cast<std::size_t>(threads), work); });
    return from;
}

} // namespace queenscope
