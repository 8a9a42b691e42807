#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace queenscope {

/// One line on standard error that rewrites itself, on a terminal only, and is gone when the work is.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Cheap enough to call often: it prints a few times a second, and not at all for short work.
    void show(std::string_view activity, std::optional<double> fraction);
    void clear();

private:
    bool m_onTerminal;
    std::chrono::steady_clock::time_point m_due;
    std::size_t m_width = 0;
};

} // namespace queenscope
