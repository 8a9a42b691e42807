#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace queenscope {

/// Runs one piece of work at a time, on a thread that gives way to the window's. Starting new work cancels
/// the old, and nothing that cancelled work posts is ever delivered.
class Job : public QObject {
public:
    /// The worker's side. The work itself must touch only its own copies of values.
    class Link {
    public:
        [[nodiscard]] const std::stop_token& stop() const { return m_stop; }
        [[nodiscard]] bool isCancelled() const { return m_stop.stop_requested(); }
        /// True about thirty times a second, which is as often as progress is worth posting.
        bool isProgressDue();
        /// Runs `deliver` on the job's own thread.
        void post(std::function<void()> deliver) const;
        /// The same, for the last delivery. The job no longer counts as running when it arrives.
        void finish(std::function<void()> deliver) const;

    private:
        friend class Job;
        explicit Link(Job& job);

        Job* m_job;
        std::stop_token m_stop;
        std::uint64_t m_generation;
        QElapsedTimer m_sinceProgress;
    };

    Job();
    /// Cancels, and waits for the worker to notice.
    ~Job() override;
    Q_DISABLE_COPY_MOVE(Job)

    void start(std::function<void(Link&)> work);
    /// Does not wait.
    void cancel();
    [[nodiscard]] bool isRunning() const { return m_running; }

private:
    std::stop_source m_stop;
    std::uint64_t m_generation = 0;
    bool m_running = false;
    QThreadPool m_pool;
};

} // namespace queenscope
