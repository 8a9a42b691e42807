#include "app/base/jobs/time_left.h"

namespace queenscope {

void TimeLeft::note(double fraction)
{
    if (m_first == 0 || fraction < m_last) {
        m_first = fraction;
        m_firstAt = elapsed();
    }
    m_last = fraction;
}

std::optional<double> TimeLeft::seconds() const
{
    const double now = elapsed();
    if (now < 2)
        return std::nullopt;
    // Beside a guess, a tiny share of a lopsided tree says little.
    if (m_last - m_first > (m_expected > now ? 1e-3 : 0) && now - m_firstAt > 0.3)
        return (now - m_firstAt) * (1 - m_last) / (m_last - m_first);
    return m_expected > now ? std::optional(m_expected - now) : std::nullopt;
}

} // namespace queenscope
