#include "app/pages/compare/timings.h"

#include "core/base/fork_join.h"
#include "core/count/count_plan.h"

#include <algorithm>

namespace queenscope {
namespace {

/// Shorter runs are repeated for this long, and the quickest counts.
constexpr double enoughSeconds = 0.2;

/// Lengthens the worker's last span, if this one is below the same queen.
void addSpan(std::vector<WorkSpan>& spans, const WorkSpan& span)
{
    const auto last = std::find_if(spans.rbegin(), spans.rend(),
                                   [&](const WorkSpan& other) { return other.worker == span.worker; });
    if (last == spans.rend() || last->first != span.first)
        return spans.push_back(span);
    last->end = span.end;
    ++last->tasks;
}

} // namespace

Timings::Timings(Scheduler& scheduler) : m_threads(std::max(2, workerCount())), m_job(scheduler) {}

void Timings::setProblem(const Problem& problem)
{
    if (m_problem == problem)
        return;
    m_problem = problem;
    m_state.results.clear();
    cancel();
}

std::vector<WorkSpan> Timings::spansOf(Method method) const
{
    const auto result = m_state.results.find(method);
    return result == m_state.results.end() ? std::vector<WorkSpan>() : result->second.spans;
}

void Timings::start(const std::set<Method>& methods)
{
    if (!m_problem.isSound() || methods.empty())
        return;
    m_state = {{}, Progress{*methods.begin(), 1, 0}};
    const auto work = [methods, problem = m_problem, threads = m_threads](JobContext<State>& context) {
        State state;
        for (const Method method : methods)
            state.expectedSeconds += guessSeconds({problem, method, false, {}}) * (1 + 1.0 / threads);
        context.report(State{{}, Progress{*methods.begin(), 1, 0}, state.expectedSeconds});
        for (const Method method : methods) {
            const CountPlan plan({problem, method, false, {}}, context.stop());
            measure(context, plan, 1, state);
            measure(context, plan, threads, state);
        }
        return State{state.results, std::nullopt};
    };
    m_job.start<State>({JobKind::Exclusive,
                        tr("Timing the methods…"),
                        [this] { cancel(); },
                        {},
                        tr("12 to 14 queens suit all methods.")},
                       work, [this](const State& state) {
                           m_state = state;
                           m_job.expect(state.expectedSeconds);
                           emit changed();
                       });
    emit changed();
}

void Timings::cancel()
{
    m_job.cancel();
    m_state.progress.reset();
    emit changed();
}

void Timings::measure(JobContext<State>& context, const CountPlan& plan, int threads, State& state)
{
    using Steady = std::chrono::steady_clock;
    const Method method = plan.request().method;
    const auto report = [&](double fraction, const std::vector<WorkSpan>& spans) {
        state.progress = {method, threads, fraction};
        if (threads > 1)
            state.results[method].spans = spans;
        context.report(state);
    };
    report(0, {});
    double best = std::numeric_limits<double>::infinity();
    std::vector<WorkSpan> bestSpans;
    Count solutions = 0;
    for (double spent = 0; spent < enoughSeconds && !context.isStopped();) {
        const auto start = Steady::now();
        const auto since = [&](Steady::time_point time) {
            return std::chrono::duration<double>(time - start).count();
        };
        std::vector<WorkSpan> spans;
        solutions =
            runCount(plan, threads, {}, context.stop(), [&](const CountState& sofar, const TaskReport& task) {
                const auto [row, column] = plan.tasks()[task.task].squares[0];
                addSpan(spans, {task.worker, since(task.start), since(task.end), {row, column}});
                if (since(task.end) > enoughSeconds && context.isReportDue())
                    report(plan.fractionOf(sofar.tasksDone), spans);
            }).sum.allSolutions();
        const double seconds = since(Steady::now());
        spent += seconds;
        if (seconds < best) {
            best = seconds;
            bestSpans = spans;
        }
    }
    Result& result = state.results[method];
    (threads == 1 ? result.serialSeconds : result.parallelSeconds) = best;
    result.solutions = solutions;
    report(1, bestSpans);
}

} // namespace queenscope
