#pragma once

#include <cstdint>
#include <exception>
#include <functional>

namespace queenscope {

/// Is told the share of some work that is done, and returns whether to go on. It may be empty.
using Progress = std::function<bool(double)>;

/// Ends work that was told not to go on.
class Stopped : public std::exception {};

inline void reportProgress(const Progress& progress, std::uint64_t done, std::uint64_t all)
{
    if (progress && !progress(all == 0 ? 0 : static_cast<double>(done) / static_cast<double>(all)))
        throw Stopped();
}

} // namespace queenscope
