#pragma once

#include "app/model/job.h"
#include "core/count/count_plan.h"
#include "core/count/stints.h"

#include <map>
#include <set>

namespace queenscope {

/// Times the counting methods, each on one thread and then on all.
class Timings : public QObject {
    Q_OBJECT

public:
    struct Result {
        std::optional<double> serialSeconds;
        std::optional<double> parallelSeconds;
        Count solutions = 0;
        std::vector<Stint> stints; // of the parallel run
    };

    struct Progress {
        Method method = Method::Fast;
        int threads = 1;
        double fraction = 0;
    };

    Timings();

    /// Forgets the results of any other problem.
    void setProblem(const Problem& problem);
    void start(const std::set<Method>& methods);
    void cancel();

    [[nodiscard]] int threads() const { return m_threads; }
    [[nodiscard]] const std::map<Method, Result>& results() const { return m_results; }
    [[nodiscard]] std::vector<Stint> stintsOf(Method method) const;
    [[nodiscard]] const std::optional<Progress>& progress() const { return m_progress; }

signals:
    void changed();
    /// While this holds, nothing else should use the cores.
    void runningChanged(bool running);

private:
    void measure(Job::Link& link, const CountPlan& plan, int threads);

    Problem m_problem;
    int m_threads;
    std::map<Method, Result> m_results;
    std::optional<Progress> m_progress;
    Job m_job;
};

} // namespace queenscope
