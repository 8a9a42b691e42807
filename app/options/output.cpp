#include "app/options/output.h"

#include "app/options/system.h"

#include <tuple>

namespace queenscope {

Output::Output()
{
    reportFailedWritesAsErrors();
}

void Output::write(std::string_view text)
{
    constexpr std::size_t enough = 1U << 16;
    m_buffer += text;
    if (m_buffer.size() >= enough)
        flush();
}

void Output::writeLine(std::string_view text)
{
    write(text);
    write("\n");
}

void Output::flush()
{
    if (m_buffer.empty())
        return;
    const std::error_code error = writeTo(Stream::Output, m_buffer);
    if (error == std::errc::broken_pipe)
        throw OutputClosed();
    if (error)
        throw std::system_error(error, "cannot write the output");
    m_buffer.clear();
}

void print(std::string_view text)
{
    Output output;
    output.write(text);
    output.flush();
}

void complain(const std::string& message, const std::string& program)
{
    std::ignore = writeTo(Stream::Error, program + ": " + message + '\n');
}

} // namespace queenscope
