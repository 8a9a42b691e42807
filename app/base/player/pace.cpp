#include "app/base/player/pace.h"

namespace queenscope {

Codec<int> speedCodec(bool offersFastest)
{
    return {offersFastest
                ? Words::tr(
                      "0.5, 1, 2, 4, 8, 15, 30, 60, 200, a power of ten from 1000 to 1000000, or \"fastest\"")
                : Words::tr("0.5, 1, 2, 4, 8, 15, 30, 60, 200, or a power of ten from 1000 to 1000000"),
            [](int speed) {
                return speed == Pace::fastest ? QJsonValue("fastest") : QJsonValue(speeds.at(speed));
            },
            [offersFastest](const QJsonValue& json) -> std::optional<int> {
                const auto speed = json == "fastest"
                                       ? Pace::fastest
                                       : std::ranges::find(speeds, json.toDouble()) - speeds.begin();
                return speed < Pace::fastest + (offersFastest ? 1 : 0)
                           ? std::optional(static_cast<int>(speed))
                           : std::nullopt;
            }};
}

Clock::Clock(std::function<void(int)> tick)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this, tick = std::move(tick)] {
        // After a stall, such as a dragged window, it does not race to catch up.
        const double seconds = std::min(0.1, static_cast<double>(m_sinceTick.restart()) / 1000);
        m_owed += m_timer.interval() > frameMilliseconds ? 1 : m_speed * seconds;
        if (const auto steps = static_cast<int>(m_owed); steps > 0) {
            m_owed -= steps;
            tick(steps);
        }
    });
}

void Clock::start(double stepsPerSecond)
{
    m_speed = std::min(stepsPerSecond, 1e9);
    m_owed = 0;
    m_sinceTick.start();
    m_timer.start(std::max(frameMilliseconds, static_cast<int>(1000 / m_speed)));
}

} // namespace queenscope
