#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <functional>

namespace queenscope {

/// Paces whatever is played. It ticks once a step, or once a frame with all the steps that are due.
class Clock {
public:
    static constexpr int frameMilliseconds = 16;

    explicit Clock(std::function<void(int steps)> tick);

    [[nodiscard]] bool isRunning() const { return m_timer.isActive(); }
    void start(double stepsPerSecond);
    void stop() { m_timer.stop(); }

private:
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    double m_speed = 1;
    double m_owed = 0;
};

} // namespace queenscope
