#pragma once

#include "app/base/jobs/job.h"
#include "core/count/count_plan.h"

#include <map>
#include <set>

namespace queenscope {

/// Tasks that one worker did in a row, all below the same first queen.
struct WorkSpan {
    int worker = 0;
    double start = 0; // seconds into the run
    double end = 0;
    Square first;
    int tasks = 1;
};

/// Times the counting methods, each on one thread and then on all.
class Timings : public QObject {
    Q_OBJECT

public:
    struct Result {
        std::optional<double> serialSeconds;
        std::optional<double> parallelSeconds;
        Count solutions = 0;
        std::vector<WorkSpan> spans; // of the parallel run
    };

    struct Progress {
        Method method = Method::Fast;
        int threads = 1;
        double fraction = 0;
    };

    explicit Timings(Scheduler& scheduler);

    /// Forgets the results of any other problem.
    void setProblem(const Problem& problem);
    void start(const std::set<Method>& methods);
    void cancel();

    [[nodiscard]] int threads() const { return m_threads; }
    [[nodiscard]] const std::map<Method, Result>& results() const { return m_state.results; }
    [[nodiscard]] std::vector<WorkSpan> spansOf(Method method) const;
    [[nodiscard]] const std::optional<Progress>& progress() const { return m_state.progress; }

signals:
    void changed();

private:
    struct State {
        std::map<Method, Result> results;
        std::optional<Progress> progress;
        double expectedSeconds = 0;
    };

    static void measure(JobContext<State>& context, const CountPlan& plan, int threads, State& state);

    Problem m_problem;
    int m_threads;
    State m_state;
    Job m_job;
};

} // namespace queenscope
