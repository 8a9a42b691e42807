#include "app/cli/progress.h"

#include "app/base/wording/language.h"
#include "app/options/output.h"
#include "app/options/system.h"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <tuple>

namespace queenscope {

using namespace std::chrono_literals;

ProgressLine::ProgressLine(std::string quickerWay)
    : m_quickerWay(std::move(quickerWay)), m_onTerminal(standardErrorIsTerminal()),
      m_due(std::chrono::steady_clock::now() + 500ms)
{
}

ProgressLine::~ProgressLine()
{
    clear();
}

void ProgressLine::show(std::string_view activity, std::optional<double> fraction)
{
    if (std::chrono::steady_clock::now() < m_due)
        return;
    m_due = std::chrono::steady_clock::now() + 200ms;
    m_timeLeft.note(fraction.value_or(0));
    warnOfWait();
    if (!m_onTerminal)
        return;
    std::ostringstream line;
    line << activity;
    if (fraction >= 0.0005)
        line << ": " << std::fixed << std::setprecision(1) << 100 * std::clamp(*fraction, 0.0, 1.0) << '%';
    if (const auto seconds = m_timeLeft.seconds())
        line << ", about " << roughDuration(*seconds).toStdString() << " left";
    line << " (Ctrl+C stops)";
    m_width = std::max(m_width, line.str().size());
    std::ignore = writeTo(Stream::Error, '\r' + line.str() + std::string(m_width - line.str().size(), ' '));
}

void ProgressLine::note(double fraction)
{
    m_timeLeft.note(std::min(fraction, 1.0));
    warnOfWait();
}

void ProgressLine::warnOfWait()
{
    const auto left = m_timeLeft.seconds();
    if (m_hasWarned || left.value_or(m_timeLeft.elapsed()) <= TimeLeft::longWait)
        return;
    m_hasWarned = true;
    clear();
    complain((left ? "this will take about " + roughDuration(*left).toStdString()
                   : "this has taken a minute, and its end cannot be foreseen") +
             (m_quickerWay.empty() ? "" : "; " + m_quickerWay));
}

void ProgressLine::clear()
{
    if (m_width > 0)
        std::ignore = writeTo(Stream::Error, '\r' + std::string(m_width, ' ') + '\r');
    m_width = 0;
}

} // namespace queenscope
