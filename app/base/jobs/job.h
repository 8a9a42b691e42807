#pragma once

#include "app/base/jobs/scheduler.h"
#include "app/base/jobs/time_left.h"
#include "core/base/progress.h"

namespace queenscope {

struct JobSpec {
    JobKind kind = JobKind::Interactive;
    /// With this, the window shows the work on every page, and Esc stops it.
    QString activity = {};
    /// Is called if the work ends without a result: by Esc, or by an exception.
    std::function<void()> abandoned = nullptr;
    /// What to say of an exception, before its cause.
    QString failure = {};
    /// A sentence for an activity that turns out to take over a minute.
    QString quickerWay = {};
};

/// What work sees of the scheduler.
class JobControl {
public:
    [[nodiscard]] const std::stop_token& stop() const { return m_stop; }
    [[nodiscard]] bool isStopped() const { return m_stop.stop_requested(); }
    /// Ends a slice of long work, and returns whether to go on. Background work pauses if more is waiting.
    bool nextSlice();
    /// True about thirty times a second, which is as often as progress is worth reporting.
    bool isReportDue();

protected:
    void post(std::function<void()> delivery) const;

private:
    friend class Scheduler;
    JobControl(Scheduler& scheduler, Scheduler::TaskPointer task);

    Scheduler* m_scheduler;
    Scheduler::TaskPointer m_task;
    std::stop_token m_stop;
    QElapsedTimer m_sinceReport;
};

template <typename Value>
class JobContext : public JobControl {
public:
    JobContext(const JobControl& control, std::function<void(const Value&)> receive)
        : JobControl(control), m_receive(std::move(receive))
    {
    }

    /// Hands over the result so far.
    void report(const Value& value) const
    {
        post([receive = m_receive, value] { receive(value); });
    }

private:
    std::function<void(const Value&)> m_receive;
};

/// One piece of work at a time. Starting new work cancels the old, of which nothing more is received.
class Job {
public:
    explicit Job(Scheduler& scheduler) : m_scheduler(scheduler) {}
    ~Job() { cancel(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// `work` runs on another thread, and must touch only its own copies of values. To pause it, the
    /// scheduler tells it to stop, drops its result and later calls it again, so it keeps its progress in its
    /// captures. `receive` gets each report on this thread, and then the result, when the job is no longer
    /// running.
    template <typename Value>
    void start(const JobSpec& spec, std::function<Value(JobContext<Value>&)> work,
               std::function<void(const Value&)> receive)
    {
        submit(spec, [work = std::move(work), receive = std::move(receive)](JobControl& control) {
            JobContext<Value> context(control, receive);
            return [receive, value = work(context)] { receive(value); };
        });
    }
    /// Runs on another thread, and returns what to do afterwards on this one.
    using Errand = std::function<std::function<void()>(const Progress&)>;
    /// `progressed` is told of each fraction that is reported.
    void run(const JobSpec& spec, Errand errand, const std::function<void(double)>& progressed = {});

    /// Does not wait.
    void cancel();
    void cancelAndWait();
    /// Paused work counts as running.
    [[nodiscard]] bool isRunning() const { return m_task != nullptr; }
    /// How much of an activity is done, if that is known.
    void setFraction(std::optional<double> fraction);
    /// A guess at the seconds that all of it takes.
    void expect(double seconds) { m_timeLeft.expect(seconds); }
    [[nodiscard]] std::optional<double> secondsLeft() const { return m_timeLeft.seconds(); }

private:
    friend class Scheduler;
    void submit(const JobSpec& spec, decltype(Scheduler::Task::work) work);
    void abandon();

    Scheduler& m_scheduler;
    JobSpec m_spec;
    Scheduler::TaskPointer m_task;
    std::optional<double> m_fraction;
    TimeLeft m_timeLeft;
};

} // namespace queenscope
