#include "app/cli/progress.h"

#include "app/options/system.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace queenscope {

using namespace std::chrono_literals;

ProgressLine::ProgressLine()
    : m_onTerminal(standardErrorIsTerminal()), m_due(std::chrono::steady_clock::now() + 500ms)
{
}

ProgressLine::~ProgressLine()
{
    clear();
}

void ProgressLine::show(std::string_view activity, std::optional<double> fraction)
{
    if (!m_onTerminal || std::chrono::steady_clock::now() < m_due)
        return;
    m_due = std::chrono::steady_clock::now() + 200ms;
    std::ostringstream line;
    line << activity;
    if (fraction)
        line << ": " << std::fixed << std::setprecision(1) << 100 * std::clamp(*fraction, 0.0, 1.0) << '%';
    line << " (Ctrl+C stops)";
    m_width = std::max(m_width, line.str().size());
    writeTo(Stream::Error, '\r' + line.str() + std::string(m_width - line.str().size(), ' '));
}

void ProgressLine::clear()
{
    if (m_width > 0)
        writeTo(Stream::Error, '\r' + std::string(m_width, ' ') + '\r');
    m_width = 0;
}

} // namespace queenscope
