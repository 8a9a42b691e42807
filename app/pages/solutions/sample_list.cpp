#include "app/pages/solutions/sample_list.h"

namespace queenscope {

struct SampleList::Source {
    Source(const Problem& problem, Filter filter) : sampler(problem, filter) {}

    /// A job that was cancelled may still be at work.
    std::mutex mutex;
    Sampler sampler;
    std::vector<Board> boards;
};

void SampleList::open(const Problem& problem, Filter filter)
{
    if (m_of == std::pair(problem, filter))
        return;
    close();
    m_of = {problem, filter};
    m_source = std::make_shared<Source>(problem, filter);
}

void SampleList::close()
{
    m_job.cancel();
    m_of.reset();
    m_source.reset();
    m_boards.clear();
    m_isStopped = m_isExhausted = false;
}

void SampleList::extendTo(Count count)
{
    if (!m_source || m_boards.size() >= count || m_isStopped || m_isExhausted || isSearching())
        return;
    using Batch = std::pair<std::vector<Board>, bool>;
    const auto work = [source = m_source, from = std::ssize(m_boards), count](JobControl& control) {
        const std::scoped_lock lock(source->mutex);
        auto& [mutex, sampler, boards] = *source;
        // On a hard problem, each is handed over as it comes.
        while (boards.size() < count && !sampler.isExhausted() && !control.isStopped() &&
               (std::ssize(boards) == from || !control.isReportDue())) {
            if (const auto board = sampler.attempt(control.stop()))
                boards.push_back(*board);
        }
        return Batch({boards.begin() + from, boards.end()}, sampler.isExhausted());
    };
    m_job.start<Batch>({JobKind::Interactive, tr("Looking for solutions at random…"), [this] { stop(); }},
                       work, [this](const Batch& batch) {
                           m_boards.insert(m_boards.end(), batch.first.begin(), batch.first.end());
                           m_isExhausted = batch.second;
                           emit changed();
                       });
}

void SampleList::stop()
{
    m_isStopped = true;
    m_job.cancel();
    emit changed();
}

} // namespace queenscope
