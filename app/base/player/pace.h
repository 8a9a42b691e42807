#pragma once

#include "app/base/storage/fields.h"

#include <QElapsedTimer>
#include <QTimer>

namespace queenscope {

/// Steps a second. The last is as fast as the machine goes.
inline constexpr std::array speeds{0.5,  1.0,   2.0, 4.0, 8.0, 15.0, 30.0,
                                   60.0, 200.0, 1e3, 1e4, 1e5, 1e6,  std::numeric_limits<double>::infinity()};

/// How a search is played and stepped.
struct Pace {
    static constexpr int fastest = static_cast<int>(speeds.size()) - 1;

    int speed = 2; // an index into `speeds`
    bool pauseOnSolution = true;
    bool skipRejects = false;
    /// A step goes through each of its moments.
    bool lineByLine = false;
    /// A step goes through the moments of its revisions.
    bool eachRevision = false;
    /// The search ends at its first solution, and unwinds.
    bool firstOnly = false;

    [[nodiscard]] double stepsPerSecond() const { return speeds.at(speed); }
    [[nodiscard]] bool isFlatOut() const { return speed == fastest; }

    friend bool operator==(const Pace&, const Pace&) = default;
};

/// An index into `speeds`, stored as the speed itself.
Codec<int> speedCodec(bool offersFastest);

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
