#pragma once

#include <QObject>
#include <QRunnable>
#include <QThreadPool>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>

namespace queenscope {

class Job;
class JobControl;

enum class JobKind : std::uint8_t {
    /// Someone waits for it.
    Interactive,
    /// Nobody asked. One runs at a time, on the cores that no other work wants.
    Background,
    /// A timing. The two kinds above are paused until it ends.
    Exclusive,
    /// Opening or saving, which cannot wait for a timing that may last hours; or a student's program, which a
    /// pause would run twice.
    Urgent,
};

/// Owns all work that is done off the window's thread, which gives way to that thread. It must outlive its
/// jobs, and is used only from the thread that made it.
class Scheduler : public QObject, private QRunnable {
    Q_OBJECT

public:
    /// Work that someone started, and may want to stop.
    struct Activity {
        QString text;
        std::optional<double> fraction;
        std::optional<double> secondsLeft;
        QString quickerWay;
    };

    Scheduler();
    /// Waits for cancelled work to notice.
    ~Scheduler() override;
    Q_DISABLE_COPY_MOVE(Scheduler)

    /// The newest last.
    [[nodiscard]] std::vector<Activity> activities() const;
    /// Returns whether there were any. A timing is stopped alone, and what waited for it goes on.
    bool stopActivities();
    /// How many jobs have a thread at work now.
    [[nodiscard]] int working() const;
    /// Whether all work has ended, and every result has been received.
    [[nodiscard]] bool isIdle() const;

signals:
    void activitiesChanged();
    /// Some work ended in an exception.
    void failed(const QString& headline, const QString& cause);

protected:
    void customEvent(QEvent* event) override;

private:
    friend class Job;
    friend class JobControl;

    /// One start of a job. Its work belongs to the thread that runs it, and the rest to the mutex.
    struct Task {
        Job* job = nullptr; // no longer valid once cancelled
        JobKind kind = JobKind::Interactive;
        /// Returns what hands the result over.
        std::function<std::function<void()>(JobControl&)> work;
        std::stop_source stop = {};
        bool running = false;
        bool cancelled = false;
    };
    using TaskPointer = std::shared_ptr<Task>;

    void submit(const TaskPointer& task);
    void cancel(const TaskPointer& task);
    void await(const Job* job);
    /// Each start of this object in the pool runs one task that is ready.
    void run() override;
    // These need the mutex to be held.
    void dispatch();
    void deliver(const TaskPointer& task, std::function<void()> delivery);

    std::vector<Job*> m_activities;
    mutable std::mutex m_mutex;
    std::condition_variable m_ended;
    std::vector<TaskPointer> m_tasks; // running, or waiting in this order
    std::deque<TaskPointer> m_ready;
    std::deque<std::pair<TaskPointer, std::function<void()>>> m_deliveries;
    QThreadPool m_pool;
};

} // namespace queenscope
