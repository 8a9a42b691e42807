#include "app/model/timings.h"

#include "core/count/counter.h"
#include "core/count/fork_join.h"

#include <algorithm>

namespace queenscope {
namespace {

/// Shorter runs are repeated for this long, and the quickest counts.
constexpr double enoughSeconds = 0.2;

} // namespace

Timings::Timings() : m_threads(std::max(2, workerCount())) {}

void Timings::setProblem(const Problem& problem)
{
    if (m_problem == problem)
        return;
    m_problem = problem;
    m_results.clear();
    cancel();
}

std::vector<Stint> Timings::stintsOf(Method method) const
{
    const auto result = m_results.find(method);
    return result == m_results.end() ? std::vector<Stint>() : result->second.stints;
}

void Timings::start(const std::set<Method>& methods)
{
    if (!m_problem.isSound() || methods.empty())
        return;
    m_results.clear();
    m_progress = {*methods.begin(), 1, 0};
    emit runningChanged(true);
    m_job.start([this, methods, problem = m_problem, threads = m_threads](Job::Link& link) {
        for (const Method method : methods) {
            if (link.isCancelled())
                return;
            const CountPlan plan({problem, method, false, {}}, link.stop());
            measure(link, plan, 1);
            measure(link, plan, threads);
        }
        link.finish([this] { cancel(); });
    });
    emit changed();
}

void Timings::cancel()
{
    m_job.cancel();
    if (std::exchange(m_progress, std::nullopt))
        emit runningChanged(false);
    emit changed();
}

/// Runs on the worker.
void Timings::measure(Job::Link& link, const CountPlan& plan, int threads)
{
    using Clock = std::chrono::steady_clock;
    const Method method = plan.request().method;
    const auto report = [&](double fraction, const std::vector<Stint>& stints) {
        link.post([this, progress = Progress{method, threads, fraction}, stints] {
            m_progress = progress;
            if (progress.threads > 1)
                m_results[progress.method].stints = stints;
            emit changed();
        });
    };
    report(0, {});
    double best = std::numeric_limits<double>::infinity();
    std::vector<Stint> bestStints;
    Count solutions = 0;
    for (double spent = 0; spent < enoughSeconds && !link.isCancelled();) {
        const auto start = Clock::now();
        const auto since = [&](Clock::time_point time) {
            return std::chrono::duration<double>(time - start).count();
        };
        std::vector<Stint> stints;
        solutions =
            runCount(plan, threads, {}, link.stop(), [&](const CountState& state, const TaskReport& task) {
                const auto [row, column] = plan.tasks()[task.task].squares[0];
                addStint(stints, {task.worker, since(task.start), since(task.end), {row, column}});
                if (since(task.end) > enoughSeconds && link.isProgressDue())
                    report(plan.fractionOf(state.tasksDone), stints);
            }).sum.allSolutions();
        const double seconds = since(Clock::now());
        spent += seconds;
        if (seconds < best) {
            best = seconds;
            bestStints = stints;
        }
    }
    report(1, bestStints);
    link.post([this, method, threads, best, solutions] {
        Result& result = m_results[method];
        (threads == 1 ? result.serialSeconds : result.parallelSeconds) = best;
        result.solutions = solutions;
        emit changed();
    });
}

} // namespace queenscope
