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

/// How long the counting methods took.
struct Times {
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

    int threads = 2;
    std::map<Method, Result> results = {};
    std::optional<Progress> progress = std::nullopt;
    double expectedSeconds = 0;

    [[nodiscard]] Result of(Method method) const
    {
        return results.contains(method) ? results.at(method) : Result();
    }
};

/// Times the counting methods, each on one thread and then on all.
class Timings : public QObject {
    Q_OBJECT

public:
    explicit Timings(Scheduler& scheduler);

    /// Forgets the results of any other problem.
    void setProblem(const Problem& problem);
    void start(const std::set<Method>& methods);
    void cancel();

    [[nodiscard]] const Times& times() const { return m_times; }

signals:
    void changed();

private:
    static void measure(JobContext<Times>& context, const CountPlan& plan, int threads, Times& state);

    Problem m_problem;
    Times m_times;
    Job m_job;
};

} // namespace queenscope
