#pragma once

#include "app/base/jobs/job.h"
#include "core/browse/sampler.h"

namespace queenscope {

/// Solutions found at random, in the order found. It grows as far as it is asked to.
class SampleList : public QObject {
    Q_OBJECT

public:
    explicit SampleList(Scheduler& scheduler) : m_job(scheduler) {}

    /// Does nothing if this list is open already. The problem must be sound.
    void open(const Problem& problem, Filter filter);
    void close();
    /// Looks for more in the background, unless that has been stopped.
    void extendTo(Count count);
    void stop();
    void resume() { m_isStopped = false; }

    [[nodiscard]] const std::vector<Board>& boards() const { return m_boards; }
    [[nodiscard]] bool isSearching() const { return m_job.isRunning(); }
    [[nodiscard]] bool isStopped() const { return m_isStopped; }
    [[nodiscard]] bool isExhausted() const { return m_isExhausted; }

signals:
    void changed();

private:
    /// The sampler and all that it has found, for one job at a time. It is too large to copy for each.
    struct Source;

    std::optional<std::pair<Problem, Filter>> m_of;
    std::shared_ptr<Source> m_source;
    std::vector<Board> m_boards;
    bool m_isStopped = false;
    bool m_isExhausted = false;
    Job m_job;
};

} // namespace queenscope
