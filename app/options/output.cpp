#include "app/options/output.h"

#include "app/options/system.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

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
    if (std::fwrite(m_buffer.data(), 1, m_buffer.size(), stdout) != m_buffer.size() ||
        std::fflush(stdout) != 0) {
        if (errno == EPIPE)
            throw OutputClosed();
        throw std::system_error(errno, std::generic_category(), "cannot write the output");
    }
    m_buffer.clear();
}

} // namespace queenscope
