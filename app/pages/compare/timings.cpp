#include "app/pages/compare/timings.h"

#include "core/base/fork_join.h"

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

Timings::Timings(Scheduler& scheduler) : m_times{std::max(2, workerCount())}, m_job(scheduler) {}

void Timings::setProblem(const Problem& problem)
{
    if (m_problem == problem)
        return;
    m_problem = problem;
    m_times.results.clear();
    cancel();
}

void Timings::start(const std::set<Method>& methods)
{
    if (!m_problem.isSound() || methods.empty())
        return;
    m_times = {m_times.threads, {}, Times::Progress{*methods.begin(), 1, 0}};
    const auto work = [methods, problem = m_problem, start = m_times](JobContext<Times>& context) {
        Times state = start;
        for (const Method method : methods)
            state.expectedSeconds += guessSeconds({problem, method, false, {}}) * (1 + 1.0 / state.threads);
        context.report(state);
        for (const Method method : methods) {
            const CountPlan plan({problem, method, false, {}}, context.stop());
            measure(context, plan, 1, state);
            measure(context, plan, state.threads, state);
        }
        return Times{state.threads, state.results};
    };
    m_job.start<Times>({JobKind::Exclusive,
                        tr("Timing the methods…"),
                        [this] { cancel(); },
                        {},
                        tr("12 to 14 queens suit all methods.")},
                       work, [this](const Times& state) {
                           m_times = state;
                           m_job.expect(state.expectedSeconds);
                           emit changed();
                       });
    emit changed();
}

void Timings::cancel()
{
    m_job.cancel();
    m_times.progress.reset();
    emit changed();
}

void Timings::measure(JobContext<Times>& context, const CountPlan& plan, int threads, Times& state)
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
    Times::Result& result = state.results[method];
    (threads == 1 ? result.serialSeconds : result.parallelSeconds) = best;
    result.solutions = solutions;
    report(1, bestSpans);
}

} // namespace queenscope
