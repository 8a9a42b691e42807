#include "app/pages/compare/size_study.h"

#include <QDeadlineTimer>

namespace queenscope {

SizeStudy::SizeStudy(Scheduler& scheduler) : m_job(scheduler)
{
    m_probing.setInterval(35);
    connect(&m_probing, &QTimer::timeout, this, &SizeStudy::throwSome);
}

void SizeStudy::study(const Problem& problem, Order order, const StrategySet& strategies, Strategy probed)
{
    const Search search{problem, probed, order};
    StrategySet studied = strategies;
    studied.insert(probed);
    if (m_probed == search && m_studied == studied)
        return;
    if (!m_probed || m_probed->problem != problem || m_probed->order != order)
        m_sizes.profiles.clear();
    const bool sameProbes = m_probed == search;
    m_probed = search;
    m_sizes.ladderLength = std::max(Sizes().ladderLength, problem.size());
    m_studied = studied;
    workOn(problem.isSound() ? studied : StrategySet());
    if (!sameProbes)
        forgetProbes();
}

void SizeStudy::pause()
{
    m_job.cancel();
    m_probing.stop();
    m_studied.clear();
}

void SizeStudy::workOn(const StrategySet& strategies)
{
    // Estimates come first, since they are quick, and exact figures then replace them.
    const auto work = [results = m_sizes, strategies,
                       search = *m_probed](JobContext<Sizes>& context) mutable {
        for (const Strategy strategy : strategies) {
            if (!results.profiles.contains(strategy))
                results.profiles[strategy] = estimatedProfile({search.problem, strategy, search.order});
            context.report(results);
        }
        while (std::ssize(results.ladder) < results.ladderLength && !context.isStopped()) {
            if (const auto sample = sizeSampleOf(static_cast<int>(results.ladder.size()) + 1, context.stop());
                !context.isStopped())
                results.ladder.push_back(sample);
            context.report(results);
        }
        for (const Strategy strategy : strategies) {
            if (results.profiles[strategy].settled || context.isStopped())
                continue;
            if (const auto depths = depthProfileOf({search.problem, strategy, search.order}, context.stop());
                !context.isStopped())
                results.profiles[strategy] = depths;
            context.report(results);
        }
        return results;
    };
    m_job.start<Sizes>({}, work, [this](const Sizes& results) {
        m_sizes.ladder = results.ladder;
        m_sizes.profiles = results.profiles;
        emit changed();
    });
}

void SizeStudy::forgetProbes()
{
    m_probing.stop();
    m_estimator.reset();
    m_sizes.samples.clear();
    emit changed();
}

void SizeStudy::toggleProbing()
{
    if (isProbing()) {
        m_probing.stop();
    } else if (m_probed && m_probed->problem.isSound()) {
        if (!m_estimator)
            m_estimator.emplace(*m_probed, ++m_seed);
        m_wantedProbes = std::max<Count>(1000, 10 * m_estimator->estimate().probes);
        m_probing.start();
    }
    emit changed();
}

void SizeStudy::throwSome()
{
    const Estimate& estimate = m_estimator->estimate();
    const Count before = m_sizes.samples.empty() ? 0 : m_sizes.samples.back().probes;
    const Count wanted = std::min(m_wantedProbes, before + 1 + before / 12);
    for (const QDeadlineTimer deadline(12); estimate.probes < wanted && !deadline.hasExpired();)
        m_estimator->throwProbe();
    if (estimate.probes < wanted)
        return;
    m_sizes.samples.push_back(
        {estimate.probes, estimate.places.value() + 1, estimate.places.standardError().value_or(0)});
    if (estimate.probes >= m_wantedProbes)
        m_probing.stop();
    emit changed();
}

} // namespace queenscope
