#pragma once

#include "app/base/jobs/time_left.h"
#include "core/base/progress.h"

#include <chrono>
#include <string>
#include <string_view>

namespace queenscope {

/// One line on standard error that rewrites itself, on a terminal only, and is gone when the work is. Work
/// that will take over a minute also says so once, to a script too.
class ProgressLine {
public:
    explicit ProgressLine(std::string quickerWay = {});
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Cheap enough to call often: it prints a few times a second, and not at all for short work.
    void show(std::string_view activity, std::optional<double> fraction);
    /// For work that prints as it goes, which a progress line would spoil: only a long wait is told.
    void note(double fraction);
    /// Shows what it is told, and never stops the work.
    Progress progressOf(std::string activity)
    {
        return [this, activity = std::move(activity)](double fraction) {
            show(activity, fraction);
            return true;
        };
    }
    /// A guess at the seconds that all of it takes.
    void expect(double seconds) { m_timeLeft.expect(seconds); }
    void clear();

private:
    void warnOfWait();

    std::string m_quickerWay;
    TimeLeft m_timeLeft;
    bool m_hasWarned = false;
    bool m_onTerminal;
    std::chrono::steady_clock::time_point m_due;
    std::size_t m_width = 0;
};

} // namespace queenscope
