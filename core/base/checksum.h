#pragma once

#include <cstdint>
#include <string_view>

namespace queenscope {

/// The 64-bit FNV-1a hash. It notices damage and mix-ups, not forgery.
class Checksum {
public:
    constexpr void add(std::uint8_t byte) { m_value = (m_value ^ byte) * 0x100000001b3U; }
    [[nodiscard]] constexpr std::uint64_t value() const { return m_value; }

private:
    std::uint64_t m_value = 0xcbf29ce484222325U;
};

constexpr std::uint64_t checksumOf(std::string_view text)
{
    Checksum sum;
    for (const char byte : text)
        sum.add(static_cast<std::uint8_t>(byte));
    return sum.value();
}

} // namespace queenscope
