#include "app/base/jobs/scheduler.h"

#include "app/base/jobs/job.h"
#include "app/base/wording/faults.h"
#include "core/base/fork_join.h"

#include <QCoreApplication>

#ifdef Q_OS_LINUX
#include "core/base/lists.h"

#include <sys/resource.h>
#include <unistd.h>
#endif

namespace queenscope {
namespace {

/// Linux ignores Qt's low priority, but there each thread has a niceness, which those it starts inherit.
void giveWayToTheWindow()
{
#ifdef Q_OS_LINUX
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, static_cast<id_t>(getpid())) + 10);
#endif
}

/// Whether work of one kind has to wait for other work, which is running or waiting too.
bool waitsFor(JobKind kind, JobKind other, bool otherRuns)
{
    if (kind == JobKind::Urgent || other == JobKind::Urgent)
        return false;
    if (kind == JobKind::Exclusive || (kind == JobKind::Background && other == JobKind::Background))
        return otherRuns;
    return other == JobKind::Exclusive;
}

} // namespace

Scheduler::Scheduler()
{
    setAutoDelete(false);
    m_pool.setMaxThreadCount(64);  // `dispatch` decides what runs, so the pool must hold nothing back
    m_pool.setExpiryTimeout(1000); // a thread that has painted holds megabytes of glyphs until it ends
    m_pool.setThreadPriority(QThread::LowPriority);
}

Scheduler::~Scheduler()
{
    std::unique_lock lock(m_mutex);
    m_ended.wait(lock, [this] { return m_tasks.empty(); });
}

std::vector<Scheduler::Activity> Scheduler::activities() const
{
    return mapped(m_activities, [&](const Job* job) {
        return Activity{job->m_spec.activity, job->m_fraction, job->secondsLeft(), job->m_spec.quickerWay};
    });
}

bool Scheduler::stopActivities()
{
    const auto timing =
        std::ranges::find(m_activities, JobKind::Exclusive, [](const Job* job) { return job->m_spec.kind; });
    if (timing != m_activities.end()) {
        (*timing)->abandon();
        return true;
    }
    const bool any = !m_activities.empty();
    while (!m_activities.empty())
        m_activities.back()->abandon();
    return any;
}

int Scheduler::working() const
{
    const std::scoped_lock lock(m_mutex);
    return static_cast<int>(std::ranges::count(m_tasks, true, &Task::running));
}

bool Scheduler::isIdle() const
{
    const std::scoped_lock lock(m_mutex);
    return m_tasks.empty() && m_deliveries.empty();
}

void Scheduler::submit(const TaskPointer& task)
{
    const std::scoped_lock lock(m_mutex);
    m_tasks.push_back(task);
    dispatch();
}

void Scheduler::cancel(const TaskPointer& task)
{
    const std::scoped_lock lock(m_mutex);
    task->cancelled = true;
    task->stop.request_stop();
    if (!task->running)
        std::erase(m_tasks, task);
    dispatch();
}

void Scheduler::await(const Job* job)
{
    std::unique_lock lock(m_mutex);
    m_ended.wait(lock, [&] { return !contains(m_tasks, job, &Task::job); });
}

void Scheduler::dispatch()
{
    for (const TaskPointer& task : m_tasks) {
        // A job's new work follows its old, so that two never write one file at once.
        const bool waits = std::ranges::any_of(m_tasks, [&](const TaskPointer& other) {
            if (task->running)
                return other != task && other->kind == JobKind::Exclusive &&
                       waitsFor(task->kind, other->kind, other->running);
            return (other->running && other->job == task->job) ||
                   waitsFor(task->kind, other->kind, other->running);
        });
        if (task->running && waits) {
            task->stop.request_stop();
        } else if (!task->running && !waits) {
            task->running = true;
            m_ready.push_back(task);
            m_pool.start(this);
        }
    }
}

void Scheduler::run()
{
    giveWayToTheWindow();
    std::unique_lock lock(m_mutex);
    const TaskPointer task = m_ready.front();
    m_ready.pop_front();
    JobControl control(*this, task);
    lock.unlock();

    std::function<void()> handOver;
    std::string cause;
    try {
        const auto work = [&] { handOver = control.isStopped() ? nullptr : task->work(control); };
        task->kind == JobKind::Background ? atLowPriority(work) : work();
    } catch (const std::exception& error) {
        cause = causeOf(error);
    } catch (...) {
        cause = tr("the cause is unknown").toStdString();
    }

    lock.lock();
    task->running = false;
    std::erase(m_tasks, task);
    if (!control.isStopped()) {
        deliver(task, [this, job = task->job, handOver = std::move(handOver), cause] {
            if (handOver) {
                job->cancel();
                return handOver();
            }
            const QString headline = job->m_spec.failure;
            job->abandon();
            emit failed(headline.isEmpty() ? tr("Some work could not be finished.") : headline,
                        QString::fromUtf8(cause));
        });
    } else if (!task->cancelled) {
        task->stop = {};
        m_tasks.push_back(task);
    }
    dispatch();
    m_ended.notify_all();
}

// Deliveries pass through our own mutex, and not in Qt's events, so that ThreadSanitizer can follow them.
void Scheduler::deliver(const TaskPointer& task, std::function<void()> delivery)
{
    m_deliveries.emplace_back(task, std::move(delivery));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Scheduler::customEvent(QEvent* /*event*/)
{
    std::unique_lock lock(m_mutex);
    const auto [task, delivery] = std::move(m_deliveries.front());
    m_deliveries.pop_front();
    lock.unlock();
    if (!task->cancelled)
        delivery();
}

} // namespace queenscope
