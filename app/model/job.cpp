#include "app/model/job.h"

#ifdef Q_OS_LINUX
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

} // namespace

Job::Link::Link(Job& job) : m_job(&job), m_stop(job.m_stop.get_token()), m_generation(job.m_generation)
{
    m_sinceProgress.start();
}

bool Job::Link::isProgressDue()
{
    if (!m_sinceProgress.hasExpired(33))
        return false;
    m_sinceProgress.restart();
    return true;
}

void Job::Link::post(std::function<void()> deliver) const
{
    QMetaObject::invokeMethod(
        m_job,
        [job = m_job, generation = m_generation, deliver = std::move(deliver)] {
            if (job->m_generation == generation)
                deliver();
        },
        Qt::QueuedConnection);
}

void Job::Link::finish(std::function<void()> deliver) const
{
    post([job = m_job, deliver = std::move(deliver)] {
        job->m_running = false;
        deliver();
    });
}

Job::Job()
{
    m_pool.setMaxThreadCount(1);
    m_pool.setThreadPriority(QThread::LowPriority);
}

Job::~Job()
{
    cancel();
    m_pool.waitForDone();
}

void Job::start(std::function<void(Link&)> work)
{
    cancel();
    m_stop = {};
    m_running = true;
    m_pool.start([link = Link(*this), work = std::move(work)]() mutable {
        giveWayToTheWindow();
        if (!link.isCancelled())
            work(link);
    });
}

void Job::cancel()
{
    m_stop.request_stop();
    ++m_generation;
    m_running = false;
}

} // namespace queenscope
