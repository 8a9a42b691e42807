#include "core/seek/estimate.h"

#include <cmath>

namespace queenscope {

void Mean::add(double sample)
{
    // Welford's update, which does not lose the variance to rounding.
    const double deviation = sample - m_mean;
    m_mean += deviation / ++m_count;
    m_squares += deviation * (sample - m_mean);
}

std::optional<double> Mean::standardError() const
{
    return m_count < 2 ? std::nullopt : std::optional(std::sqrt(m_squares / (m_count - 1) / m_count));
}

Estimator::Estimator(const Search& search, std::uint64_t seed) : m_path(search), m_random(seed)
{
    m_estimate.profile.resize(m_path.queensLeft() + 1);
}

void Estimator::throwProbe()
{
    double places = 0;
    double rejects = 0;
    double fails = 0;
    double solutions = 0;
    std::array<double, maxSize + 1> profile{};
    probe(m_path, m_random, [&](double weight) {
        const Totals own = m_path.ownTotals(m_path.depth());
        places += weight * static_cast<double>(own.places);
        rejects += weight * static_cast<double>(own.rejects);
        fails += weight * static_cast<double>(own.fails);
        solutions += weight * static_cast<double>(own.solutions);
        profile[m_path.depth()] = weight;
        return true;
    });
    ++m_estimate.probes;
    m_estimate.steps.add(2 * places + rejects + fails + solutions + 1);
    m_estimate.places.add(places);
    m_estimate.rejects.add(rejects);
    m_estimate.fails.add(fails);
    m_estimate.solutions.add(solutions);
    for (std::size_t depth = 0; depth < m_estimate.profile.size(); ++depth)
        m_estimate.profile[depth].add(profile[depth]);
}

} // namespace queenscope
