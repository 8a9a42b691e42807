#pragma once

#include <cstdint>

namespace queenscope {

/// The SplitMix64 generator. Unlike the standard distributions, a seed gives the same numbers everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    /// Uniform from 0 to `bound` − 1.
    std::uint64_t below(std::uint64_t bound)
    {
        while (true) {
            const std::uint64_t value = next();
            const std::uint64_t rest = value % bound;
            // The last, incomplete run of `bound` values would favour the small results.
            if (value - rest <= ~bound + 1)
                return rest;
        }
    }

    int indexBelow(int count) { return static_cast<int>(below(static_cast<std::uint64_t>(count))); }

private:
    std::uint64_t next()
    {
        std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31);
    }

    std::uint64_t m_state;
};

} // namespace queenscope
