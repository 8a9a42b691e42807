#pragma once

#include <QElapsedTimer>

#include <optional>

namespace queenscope {

/// Tells from the progress of some work whether it is a long wait, of which people must be told.
class TimeLeft {
public:
    static constexpr double longWait = 60; // seconds

    TimeLeft() { m_clock.start(); }

    /// A fraction of 0 is one that cannot be told.
    void note(double fraction);
    /// A guess at the whole time, for as long as there is no progress to go by.
    void expect(double seconds) { m_expected = seconds; }

    [[nodiscard]] double elapsed() const { return static_cast<double>(m_clock.elapsed()) / 1000; }
    /// Nothing for the first two seconds, and if it cannot be told.
    [[nodiscard]] std::optional<double> seconds() const;

private:
    QElapsedTimer m_clock;
    /// Work that is resumed does not begin at 0.
    double m_first = 0;
    double m_firstAt = 0;
    double m_last = 0;
    double m_expected = 0;
};

} // namespace queenscope
