#include "app/base/jobs/job.h"

namespace queenscope {

JobControl::JobControl(Scheduler& scheduler, Scheduler::TaskPointer task)
    : m_scheduler(&scheduler), m_task(std::move(task)), m_stop(m_task->stop.get_token())
{
    m_sinceReport.start();
}

bool JobControl::nextSlice()
{
    const std::scoped_lock lock(m_scheduler->m_mutex);
    for (const auto& other : m_scheduler->m_tasks) {
        if (m_task->kind == JobKind::Background && other->kind == JobKind::Background && !other->running)
            m_task->stop.request_stop();
    }
    return !isStopped();
}

bool JobControl::isReportDue()
{
    return m_sinceReport.hasExpired(33) && m_sinceReport.restart() > 0;
}

void JobControl::post(std::function<void()> delivery) const
{
    // What was worked out after a request to stop may mean nothing.
    if (const std::scoped_lock lock(m_scheduler->m_mutex); !isStopped())
        m_scheduler->deliver(m_task, std::move(delivery));
}

void Job::submit(const JobSpec& spec, decltype(Scheduler::Task::work) work)
{
    cancel();
    m_spec = spec;
    m_timeLeft = {};
    m_task = std::make_shared<Scheduler::Task>(Scheduler::Task{this, m_spec.kind, std::move(work)});
    m_scheduler.submit(m_task);
    if (!m_spec.activity.isEmpty()) {
        m_scheduler.m_activities.push_back(this);
        setFraction(std::nullopt);
    }
}

void Job::run(const JobSpec& spec, Errand errand, const std::function<void(double)>& progressed)
{
    const auto receive = [this, progressed](double fraction) {
        setFraction(fraction > 0 ? std::optional(fraction) : std::nullopt);
        if (progressed)
            progressed(fraction);
    };
    submit(spec, [errand = std::move(errand), receive](JobControl& control) {
        JobContext<double> context(control, receive);
        return errand([&context](double fraction) {
            if (context.isReportDue())
                context.report(fraction);
            return !context.isStopped();
        });
    });
}

void Job::cancel()
{
    if (m_task)
        m_scheduler.cancel(std::exchange(m_task, nullptr));
    if (std::erase(m_scheduler.m_activities, this) > 0)
        emit m_scheduler.activitiesChanged();
}

void Job::cancelAndWait()
{
    cancel();
    m_scheduler.await(this);
}

void Job::setFraction(std::optional<double> fraction)
{
    m_fraction = fraction;
    m_timeLeft.note(fraction.value_or(0));
    emit m_scheduler.activitiesChanged();
}

void Job::abandon()
{
    cancel();
    if (const auto abandoned = m_spec.abandoned)
        abandoned();
}

} // namespace queenscope
