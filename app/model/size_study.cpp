#include "app/model/size_study.h"

#include "core/count/fork_join.h"

#include <QDeadlineTimer>

namespace queenscope {

SizeStudy::SizeStudy()
{
    m_probing.setInterval(35);
    connect(&m_probing, &QTimer::timeout, this, &SizeStudy::throwSome);
}

int SizeStudy::ladderLength() const
{
    return std::max(16, m_probed ? m_probed->problem.size() : 0);
}

void SizeStudy::study(const Problem& problem, Order order, const std::set<Strategy>& strategies,
                      Strategy probed)
{
    const Search search{problem, probed, order};
    std::set<Strategy> studied = strategies;
    studied.insert(probed);
    if (m_probed == search && m_studied == studied)
        return;
    if (!m_probed || m_probed->problem != problem || m_probed->order != order)
        m_shapes.clear();
    const bool sameProbes = m_probed == search;
    m_probed = search;
    m_studied = studied;
    workOn(problem.isSound() ? studied : std::set<Strategy>());
    if (!sameProbes)
        forgetProbes();
}

std::optional<double> SizeStudy::trueSize(Strategy strategy) const
{
    const auto shape = m_shapes.find(strategy);
    return shape != m_shapes.end() && shape->second.exact ? std::optional(shape->second.roughNodes())
                                                          : std::nullopt;
}

void SizeStudy::pause()
{
    m_job.cancel();
    m_probing.stop();
    m_studied.clear();
}

void SizeStudy::workOn(const std::set<Strategy>& strategies)
{
    std::vector<Search> searches;
    for (const Strategy strategy : strategies) {
        if (!m_shapes.contains(strategy) || !m_shapes.at(strategy).settled)
            searches.push_back({m_probed->problem, strategy, m_probed->order});
    }
    m_job.start([this, searches, first = static_cast<int>(m_ladder.size()) + 1,
                 last = ladderLength()](Job::Link& link) {
        const auto postShape = [&](Strategy strategy, const Shape& shape) {
            link.post([this, strategy, shape] {
                m_shapes[strategy] = shape;
                emit changed();
            });
        };
        atLowPriority([&] {
            for (const Search& search : searches)
                postShape(search.strategy, estimatedShape(search));
            for (int size = first; size <= last && !link.isCancelled(); ++size) {
                link.post([this, rung = rungOf(size, link.stop())] {
                    m_ladder.push_back(rung);
                    emit changed();
                });
            }
            for (const Search& search : searches)
                postShape(search.strategy, shapeOf(search, link.stop()));
        });
        link.finish([] {});
    });
}

void SizeStudy::forgetProbes()
{
    m_probing.stop();
    m_estimator.reset();
    m_samples.clear();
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
    const Count before = m_samples.empty() ? 0 : m_samples.back().probes;
    const Count wanted = std::min(m_wantedProbes, before + 1 + before / 12);
    for (const QDeadlineTimer deadline(12); estimate.probes < wanted && !deadline.hasExpired();)
        m_estimator->throwProbe();
    if (estimate.probes < wanted)
        return;
    m_samples.push_back(
        {estimate.probes, estimate.places.value() + 1, estimate.places.standardError().value_or(0)});
    if (estimate.probes >= m_wantedProbes)
        m_probing.stop();
    emit changed();
}

} // namespace queenscope
